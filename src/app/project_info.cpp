#include "app/project_info.hpp"

#include <tumble/core/error.hpp>

#include "platform/files.hpp"
#include "platform/storage.hpp"

namespace tumble {
namespace {

constexpr std::string_view stored_save = "save.json";

}  // namespace

std::string reduced_to_id(std::string_view text) {
  std::string id;
  for (const char c : text) {
    const bool plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
                       c == '-' || c == '_' || (c == '.' && !id.empty());
    // Bytes outside ASCII are written in hex, so that two titles in Chinese, say, do not share
    // saves.
    const auto byte = static_cast<unsigned char>(c);
    id += plain ? std::string{c} : byte < 0x80 ? "-" : formatted("{:02x}", unsigned{byte});
  }
  return id;
}

bool has_saves(const std::string& id) {
  try {
    return platform::Storage{id}.read(stored_save).has_value();
  } catch (const InputError&) {
    return false;
  }
}

std::span<const std::string> former_ids_of(const std::string& id,
                                           const std::optional<ProjectInfo>& project) {
  // A game that gives an id of its own is not the one that the project file describes.
  if (!project || project->id != id) return {};
  return project->former_ids;
}

void inherit_saves(const std::string& id, std::span<const std::string> former_ids) {
  const platform::Storage own{id};
  try {
    for (const std::string& former : former_ids) {
      const auto turn = own.take_turn();
      if (own.read(stored_save)) return;
      if (const auto text = platform::Storage{former}.read(stored_save))
        return own.write(stored_save, *text);
    }
  } catch (const InputError& error) {
    warn(error.what());
  }
}

Document open_project_file(std::string_view bytes, std::string file) {
  return {bytes, std::move(file), "a project file", 1};
}

ProjectInfo project_info_of(const Document& project) {
  const Value& root = project.root();
  const auto text = [&](const char* key, const std::string& usual) {
    return root[key].is_null() ? usual : project.text(root[key], key);
  };
  ProjectInfo info{project.text(project.required(root, "name"), "name")};
  if (info.name.empty()) project.fail(root["name"], "\"name\" must not be empty");
  info.id = text("id", reduced_to_id(info.name));
  info.version = text("version", "1.0.0");
  info.address = text("address", "");
  const auto checked_id = [&project](const std::string& id, const Value& place, const char* key) {
    if (id.empty() || id != reduced_to_id(id))
      project.fail(place,
                   formatted("\"{}\" must be made of letters, digits, '-', '_' and '.'", key));
    return id;
  };
  checked_id(info.id, root["id"], "id");
  if (root["former_ids"].is_null()) return info;
  for (const Value& each : project.list(root["former_ids"], "former_ids"))
    info.former_ids.push_back(checked_id(project.text(each, "former_ids"), each, "former_ids"));
  return info;
}

std::optional<ProjectInfo> shipped_project_info() {
  constexpr std::size_t largest = std::size_t{1} << 20U;
  const std::optional<std::string> folder = platform::data_folder();
  if (!folder) return std::nullopt;
  return project_info_of(open_project_file(platform::read_file(*folder + project_file, largest),
                                           *folder + project_file));
}

}  // namespace tumble
