#include <array>
#include <numeric>

#include <tumble/core/ease.hpp>
#include <tumble/core/geometry.hpp>
#include <tumble/core/math.hpp>
#include <tumble/core/random.hpp>

#include "core/number.hpp"
#include "support/expect.hpp"

namespace tumble {
namespace {

TEST(Math, AgreesWithTheStandardLibrary) {
  Random random{1};
  for (int i = 0; i < 20000; ++i) {
    const double a = random.range(-720, 720);
    const double b = random.range(-30, 30);
    ASSERT_NEAR(math::sin(a), std::sin(a * math::pi / 180), 1e-14);
    ASSERT_NEAR(math::cos(a), std::cos(a * math::pi / 180), 1e-14);
    ASSERT_NEAR(math::atan2(b, a / 20), std::atan2(b, a / 20) * 180 / math::pi, 1e-12);
    ASSERT_NEAR(math::exp(b) / std::exp(b), 1, 1e-14);
    ASSERT_NEAR(math::log(std::abs(a)), std::log(std::abs(a)), 1e-14);
    ASSERT_NEAR(math::pow(std::abs(a), b) / std::pow(std::abs(a), b), 1, 1e-12);
  }
}

TEST(Math, RoundsAPairOfDoublesThatPassesThroughAVector) {
  using Pair = std::array<double, 2>;
  // The call goes through a pointer, so that the compiler cannot work out the answer beforehand.
  void (*volatile round_trip)(Pair&) = [](Pair& pair) {
    const Vec2 narrow{pair[0], pair[1]};
    pair = {narrow.x, narrow.y};
  };
  Pair pair{0.1, 0.2};
  round_trip(pair);
  EXPECT_EQ(pair, (Pair{0.1F, 0.2F}));
}

TEST(Math, IsExactAtRightAnglesAndWholePowers) {
  EXPECT_EQ(direction(90), Vec2(0, 1));
  EXPECT_EQ(direction(-180), Vec2(-1, 0));
  EXPECT_EQ(math::sin(360e9 + 90), 1);
  EXPECT_EQ(angle_of({-3, 3}), 135);
  EXPECT_EQ(angle_of({}), 0);
  EXPECT_EQ(math::pow(-2, 5), -32);
  EXPECT_EQ(math::pow(10, -2), 0.01);
  EXPECT_TRUE(std::isnan(math::pow(-2, 0.5)));
  EXPECT_TRUE(std::isnan(math::sin(INFINITY)));
  EXPECT_EQ(math::log(0), -INFINITY);
}

TEST(Random, GivesThePublishedOutputOfPcg32) {
  Random random{42};
  for (const std::uint32_t word : {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U}) {
    EXPECT_EQ(random.bits(), word);
  }
}

TEST(Random, ThrowsAFairDie) {
  Random random{7};
  std::array<int, 6> counts{};
  for (int i = 0; i < 60000; ++i) ++counts.at(static_cast<std::size_t>(random.integer(1, 6) - 1));
  for (const int count : counts) EXPECT_NEAR(count, 10000, 350);
  EXPECT_NO_THROW(random.integer(INT32_MIN, INT32_MAX));
  EXPECT_THAT(error_of([&] { random.pick(std::vector<int>{}); }), HasSubstr("to choose"));
}

TEST(Random, ShufflesWithoutLosingAnything) {
  std::vector<int> sorted(50);
  std::iota(sorted.begin(), sorted.end(), 0);
  std::vector<int> shuffled = sorted;
  Random{3}.shuffle(shuffled);
  EXPECT_NE(shuffled, sorted);
  EXPECT_TRUE(std::is_permutation(shuffled.begin(), shuffled.end(), sorted.begin()));
}

TEST(Ease, RunsFromZeroToOneWithoutAJump) {
  for (int number = 0; number <= static_cast<int>(Ease::bounce_in_out); ++number) {
    float last = 0;
    for (int step = 0; step <= 1000; ++step) {
      const float now = eased(static_cast<Ease>(number), static_cast<float>(step) / 1000);
      ASSERT_NEAR(now, last, 0.02F) << number << " at " << step;
      last = now;
    }
    EXPECT_EQ(last, 1);
  }
}

TEST(Ease, HasPennersValues) {
  EXPECT_FLOAT_EQ(eased(Ease::quad_in, 0.5F), 0.25F);
  EXPECT_FLOAT_EQ(eased(Ease::cubic_out, 0.5F), 0.875F);
  EXPECT_FLOAT_EQ(eased(Ease::quad_in_out, 0.75F), 0.875F);
  EXPECT_FLOAT_EQ(eased(Ease::sine_out, 1.0F / 3), 0.5F);
  EXPECT_FLOAT_EQ(eased(Ease::expo_in, 0.5F), 0.03125F);
  EXPECT_NEAR(eased(Ease::back_out, 0.58F), 1.1F, 1e-3F);
  EXPECT_NEAR(eased(Ease::elastic_out, 0.15F), 1.3536F, 1e-3F);
  EXPECT_FLOAT_EQ(eased(Ease::bounce_out, 0.5F), 0.765625F);
}

TEST(Color, ReadsEachHexForm) {
  EXPECT_EQ(Color{"#E4572e"}, Color(228, 87, 46));
  EXPECT_EQ(Color{"#f80"}, Color(255, 136, 0));
  EXPECT_EQ(Color{"#f808"}, Color(255, 136, 0, 136));
  EXPECT_EQ(Color{"#01020304"}, Color(1, 2, 3, 4));
  for (const char* wrong : {"", "red", "#12345", "#12345g", "1234567"}) {
    EXPECT_THAT(error_of([&] { return Color{wrong}; }), HasSubstr("is not a colour"));
  }
}

TEST(Number, IsReadAsTheCompilerReadsItOrNotAtAll) {
  EXPECT_EQ(parse_number(" -1.5e3\n"), -1.5e3);
  EXPECT_EQ(parse_number("+.1"), .1);
  EXPECT_EQ(parse_number("4294967295"), 4294967295.0);
  EXPECT_DOUBLE_EQ(parse_number("600.0106811523438").value_or(0), 600.0106811523438);
  for (const char* text : {"", "-", "1e", "1 2", "0x10", "nan", "1e999", "1,5"})
    EXPECT_EQ(parse_number(text), std::nullopt) << text;
}

}  // namespace
}  // namespace tumble
