#include <rapidcheck.h>

#include <tumble/core/text.hpp>
#include <tumble/data/json.hpp>

#include "core/utf8.hpp"
#include "support/expect.hpp"

namespace tumble {
namespace {

using namespace std::string_literals;

std::string refusal(const std::string& text) {
  return error_of<InputError>([&] { parse_json(text, "a.json"); });
}

TEST(Text, ReadsEachEncodingAlike) {
  const std::string wanted = "é\n😀";
  EXPECT_EQ(decode_text("\xef\xbb\xbfé\r\n😀"), wanted);
  EXPECT_EQ(decode_text("é\r😀"), wanted);
  EXPECT_EQ(decode_text("\xff\xfe\xe9\0\r\0\n\0\x3d\xd8\0\xde"s), wanted);
  EXPECT_EQ(decode_text("\xfe\xff\0\xe9\0\n\xd8\x3d\xde\0"s), wanted);
}

TEST(Text, InAnyOtherEncodingIsRefusedWithItsLineAndTheCure) {
  const std::string gbk = "\xd3\xea\xc9\xa1";
  for (const auto& [bytes, start] :
       {std::pair{"[\r\n\r\n\"" + gbk + "\"]", "a.json:3: this line is not UTF-8"},
        {"[\r\"caf\xe9\"]", "a.json:2: this line is not UTF-8"},
        {"\"\xed\xa0\xbd\"", "a.json:1: this line is not UTF-8"},
        {"[\0]\0"s, "a.json:1: this has a zero byte"},
        {"\xff\xfe\0\0[\0\0\0]\0\0\0"s, "a.json:1: this has a zero byte"},
        {"\xff\xfe\n\0\"\0\x3d\xd8\"\0"s, "a.json:2: this UTF-16 text has half a character"},
        {"\xff\xfe[\0]"s, "a.json:1: this UTF-16 text ends in half a character"}}) {
    EXPECT_THAT(refusal(bytes), testing::StartsWith(start));
    EXPECT_THAT(refusal(bytes), testing::EndsWith("save it as UTF-8"));
  }
}

TEST(Json, KeepsOrderAndLines) {
  const Value value = parse_json("{\n\"z\": 1\n,\"a\": [true,\n  \"x\"]}", "a.json");
  EXPECT_EQ(to_json(value), R"({"z": 1, "a": [true, "x"]})");
  EXPECT_EQ(value["z"].line(), 2);
  EXPECT_EQ(value["a"].list()[1].line(), 4);
}

TEST(Json, AcceptsCommentsAndTrailingCommas) {
  EXPECT_EQ(to_json(parse_json(R"({"a": [1, 2,], /* , ] */ "b": ",]\",}", // "
      })",
                               "a.json")),
            R"({"a": [1, 2], "b": ",]\",}"})");
  EXPECT_THAT(refusal("[,]"), HasSubstr("not valid JSON"));
}

TEST(Json, NamesTheLineAndCauseOfAMistake) {
  EXPECT_THAT(refusal("{\n\"a\": 1\n\"b\": 2}"),
              HasSubstr("a.json:3: not valid JSON: unexpected string"));
  EXPECT_EQ(refusal("{\"a\": 1,\n\"a\": 2}"), "a.json:2: \"a\" is given twice");
  EXPECT_EQ(refusal(" \n"), "a.json:1: the file is empty");
  EXPECT_THAT(refusal("[1e999]"), HasSubstr("overflow"));
  EXPECT_THAT(refusal("[1]  \0 junk"s), HasSubstr("zero byte"));
  EXPECT_THAT(refusal(std::string(100000, '[')), HasSubstr("nested more than 64"));
}

TEST(Json, ReadsBackAnyTextAndNumber) {
  EXPECT_TRUE(rc::check([](const std::string& bytes, double number) {
    RC_PRE(std::isfinite(number));
    const std::string text = utf8::repaired("ab" + bytes);
    const Value value{{text, number}, {"list", Value::List{text, Value{}, false}}};
    RC_ASSERT(parse_json(to_json(value, 1), "a.json") == value);
  }));
}

TEST(Json, WritesANumberThatItReadWithItsTypeAndEveryDigit) {
  const std::string text = "[3, 3.0, -0.0, 9007199254740993, -9223372036854775808, 1e+16]";
  EXPECT_EQ(to_json(parse_json(text, "a.json")), text);
  EXPECT_EQ(parse_json("3.0", "a.json"), Value{3});
  EXPECT_NE(parse_json("9007199254740993", "a.json"), parse_json("9007199254740992", "a.json"));
  EXPECT_EQ(to_json(Value::List{3.0, -0.0, 1e15, 1e16}), "[3, 0, 1000000000000000, 1e+16]");
}

TEST(Value, GivesFallbacksForOtherTypes) {
  Value value{{"half", 0.5}, {"huge", 1e12}, {"inner", Value{{"n", 3}}}};
  EXPECT_EQ(value["half"].integer(-1), -1);
  EXPECT_EQ(value["huge"].integer(-1), -1);
  EXPECT_EQ(std::as_const(value)["absent"]["deeper"].text(), "");
  value = value["inner"];
  EXPECT_EQ(value["n"].integer(), 3);
  EXPECT_THAT(error_of([&] { value["n"] = NAN; }), HasSubstr("finite"));
}

}  // namespace
}  // namespace tumble
