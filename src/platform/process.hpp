#pragma once

#include <string>
#include <vector>

// The functions in this header are not available on the web.
namespace tumble::platform {

/// Returns the folder that holds the executable, with a slash at its end.
std::string program_folder();
/// Runs a program, with no shell, and returns its exit status. With `is_aside`, its output goes to
/// standard error. A program that cannot be started is an `InputError`.
int run_process(const std::vector<std::string>& command, bool is_aside,
                const std::string& folder = ".");
/// Whether a program of this name is on the PATH.
bool has_program(const std::string& name);

}  // namespace tumble::platform
