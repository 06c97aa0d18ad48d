#pragma once

#include <string>

// The Lua API's documentation, which is generated from the bindings.
namespace tumble::lua {

/// Returns the type definitions for the Lua language server.
std::string definitions();
/// Returns the API reference in Markdown.
std::string reference();

}  // namespace tumble::lua
