#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace tumble::platform {

/// A steady clock with an arbitrary start. Never for anything that affects play.
double seconds_now();
/// Differs from run to run.
std::uint32_t fresh_seed();

/// The arguments after the program's name, in UTF-8.
std::vector<std::string> arguments_of(int argc, char** argv);

/// Calls `frame` until it returns false. The platform owns the loop, as browsers and phones demand.
void run_loop(const std::function<bool()>& frame);

}  // namespace tumble::platform
