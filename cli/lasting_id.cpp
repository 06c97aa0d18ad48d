#include "cli/lasting_id.hpp"

#include <algorithm>
#include <cstdio>

#include <tumble/core/error.hpp>
#include <tumble/data/json.hpp>

#include "app/project_info.hpp"
#include "cli/files.hpp"
#include "cli/pack/project.hpp"
#include "cli/projects.hpp"
#include "data/json_edit.hpp"
#include "lua/project_scan.hpp"
#include "platform/files.hpp"

namespace tumble::cli {
namespace {

/// Whether the folder has other game scripts than `main.lua`. A project file would give them all
/// the same id, and so cut them off from their saves.
bool has_other_games(const std::string& folder, const lua::ProjectScan& survey) {
  const auto names = list_files(folder, [&survey](const std::string& name) {
    return !name.ends_with(".lua") || name.ends_with("_test.lua") ||
           std::any_of(
               survey.paths_read.begin(), survey.paths_read.end(),
               [&name](const std::string& path) { return ("/" + path).ends_with("/" + name); });
  });
  return std::any_of(names.begin(), names.end(), [&folder](const std::string& name) {
    return read_whole(formatted("{}/{}", folder, name)).find("tumble.game") != std::string::npos;
  });
}

/// The id that a project lacks, and its tumble.json with that added.
struct Addition {
  std::string id;
  std::string text;
  /// Whether `tumble run` saves under this id, and for no other script in the folder.
  bool is_of_main_alone = true;
};

std::optional<Addition> missing_id(const std::string& folder) {
  const std::string path = formatted("{}/{}", folder, project_file);
  const std::string text = project_text(folder);
  const Document document = open_project_file(text, path);
  if (!document.root()["id"].is_null()) return std::nullopt;
  const std::string packed_id = project_info_of(document).id;
  Addition addition{packed_id, {}};
  // With no project file, `tumble run` takes the id from the game's title, but `tumble pack` takes
  // it from the folder's name.
  if (!platform::exists(path)) {
    const lua::ProjectScan survey = lua::survey_project(folder);
    if (survey.def.id == reduced_to_id(survey.def.title)) addition.id = survey.def.id;
    addition.is_of_main_alone = addition.id == survey.def.id && !has_other_games(folder, survey);
  }
  addition.text = with_json_member(text, path, "id", addition.id);
  if (addition.id != packed_id)
    addition.text = with_json_member(addition.text, path, "former_ids", Value::List{packed_id});
  return addition;
}

void write_addition(const std::string& folder, const Addition& addition) {
  const std::string path = formatted("{}/{}", folder, project_file);
  try {
    platform::write_file(path, addition.text);
  } catch (const InputError& error) {
    throw InputError(R"({}; the game needs "id": "{}" there, or a new name would lose its saves)",
                     error.what(), addition.id);
  }
  std::fputs(formatted("{}: added \"id\": \"{}\", so that the saves outlast a change of name\n",
                       path, addition.id)
                 .c_str(),
             stderr);
}

}  // namespace

void write_down_id(const std::string& folder) {
  try {
    if (const auto addition = missing_id(folder)) write_addition(folder, *addition);
  } catch (const InputError&) {
    throw;
  } catch (const Error& mistake_in_script) {
    throw BuildError("{}", mistake_in_script.what());
  }
}

void write_down_id_if_saved(const std::string& folder) {
  std::optional<Addition> addition;
  try {
    addition = missing_id(folder);
    if (addition && addition->is_of_main_alone && has_saves(addition->id))
      write_addition(folder, *addition);
  } catch (const Error& error) {
    // Warn only of a failed write. Running the game reports any mistake in its script or project
    // file.
    if (addition) warn(error.what());
  }
}

}  // namespace tumble::cli
