#pragma once

#include "lua/test_case.hpp"

namespace tumble::lua::detail {

/// How closely a screenshot must match. A pixel differs if a channel is off by more than
/// `tolerance`, and at most the fraction `share` of the pixels may differ.
struct ScreenshotDef {
  int tolerance = 8;
  double share = 0.00002;
};

/// Compares the screen with a stored screenshot. If they differ, it writes a picture of the
/// differences and throws an `Error`. With `TestCase::updates`, it stores the screenshot instead.
void compare_screenshot(TestCase& test, const std::string& name, const ScreenshotDef& def);

}  // namespace tumble::lua::detail
