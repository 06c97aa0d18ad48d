#include "core/utf8.hpp"

#include "support/expect.hpp"

namespace tumble {
namespace {

TEST(Utf8, IsMadeFromUtf16AsTheCompilerMakesIt) {
  std::string text = "a";
  utf8::append_utf16(text, u"é糖🍬");
  EXPECT_EQ(text, "aé糖🍬");
}

TEST(Utf8, HasAReplacementForHalfOfASurrogatePair) {
  for (const char16_t half : {u'\xd83c', u'\xdf6c'}) {
    std::string text;
    utf8::append_utf16(text, std::u16string{u'a', half});
    EXPECT_EQ(text, "a\ufffd");
  }
}

}  // namespace
}  // namespace tumble
