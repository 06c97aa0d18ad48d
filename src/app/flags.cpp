#include "app/flags.hpp"

#include <charconv>

#include <CLI/CLI.hpp>

#include <tumble/core/error.hpp>

#include "app/outputs.hpp"
#include "core/names.hpp"
#include "formats/image.hpp"
#include "platform/files.hpp"

namespace tumble {
namespace {

Vec2 screen_size(std::string_view text) {
  const auto cross = text.find_first_of("xX");
  if (cross == std::string_view::npos) {
    throw InputError("--size takes a width and height, such as 390x844, not \"{}\"", text);
  }
  const auto width =
      whole_number("the width in --size", text.substr(0, cross), 1, largest_image_side);
  return {width,
          whole_number("the height in --size", text.substr(cross + 1), 1, largest_image_side)};
}

void add_option(CLI::App& app, const OptionDef& def,
                const std::function<void(const std::string&)>& take) {
  if (def.name.starts_with('-') && def.value.empty()) {
    app.add_flag_callback(
        def.name, [take] { take(""); }, def.help);
  } else {
    app.add_option_function<std::string>(def.name, take, def.help)->type_name(def.value);
  }
}

void add_standard_flags(CLI::App& app, Flags& flags) {
  using Text = const std::string&;
  add_option(app, {"--headless", "", "Run with no window, for 600 ticks unless told otherwise"},
             [&](Text) { flags.headless = true; });
  add_option(app,
             {"--ticks", "N", "Run N ticks of 1/60 s without waiting for the clock, then exit"},
             [&](Text text) {
               flags.ticks = static_cast<int>(whole_number("--ticks", text, 0, INT32_MAX));
             });
  add_option(app, {"--seed", "N", "Start the game's chance from N"}, [&](Text text) {
    flags.seed = static_cast<std::uint32_t>(whole_number("--seed", text, 0, UINT32_MAX));
  });
  add_option(app, {"--size", "WxH", "The size of the window or screenshot"},
             [&](Text text) { flags.size = screen_size(text); });
  add_option(app, {"--hz", "N", "The display rate that a run without the clock pretends (60)"},
             [&](Text text) { flags.hz = static_cast<int>(whole_number("--hz", text, 1, 1000)); });
  add_option(app,
             {"--language", "TAG", "Tell the game that the system's language is TAG, such as zh"},
             [&](Text text) { flags.language = text; });
  add_option(app, {"--record", "FILE", "Write the seed, arguments and input to FILE"},
             [&](Text text) { flags.record = text; });
  add_option(app, {"--replay", "FILE", "Play a recording again, and check that it ends the same"},
             [&](Text text) { flags.replay = text; });
  add_option(app, {"--screenshot", "FILE.png", "Save a picture of the last tick"},
             [&](Text text) { flags.screenshot = text; });
  add_option(app, {"--debug", "", "Show bodies, frame time, draw calls and texture memory"},
             [&](Text) { flags.debug = true; });
  add_option(app, {"--dev", "", "Let F4 to F8 restart, pause and step the game"},
             [&](Text) { flags.dev = true; });
  add_option(app, {"--dev-replay", "FILE", "The same, starting from the end of a recording"},
             [&](Text text) { flags.dev_replay = text; });
  add_option(app, {"--dev-pause", "N", "Stop that recording at tick N, and pause"},
             [&](Text text) { flags.dev_pause = whole_number("--dev-pause", text, 0, INT32_MAX); });
  add_option(app, {"--json", "", "Print the ticks, hash, draw calls and state at the end"},
             [&](Text) { flags.json = true; });
}

void check_flag_outputs(const Flags& flags) {
  const auto whole = [](const std::string& path) {
    return tidy_path(platform::absolute_path(path));
  };
  if (flags.record && flags.screenshot && whole(*flags.record) == whole(*flags.screenshot))
    throw InputError("{}: --screenshot would overwrite what --record writes", *flags.record);
  if (flags.record) check_replay_output(*flags.record, "--record");
  if (flags.screenshot) check_picture_output(*flags.screenshot, "--screenshot", screenshot_kind);
}

/// Declares the options and parses the words. Returns the reply to `--help` or `--version`, if any.
std::string parse(CLI::App& app, std::vector<std::string> words,
                  const std::function<void()>& declare) {
  app.allow_windows_style_options(false);
  try {
    declare();
    std::reverse(words.begin(), words.end());
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    return app.help();
  } catch (const CLI::CallForVersion& version) {
    return version.what();
  } catch (const CLI::ConstructionError& error) {
    throw Error("one of the game's options cannot be used: {}", error.what());
  } catch (const CLI::Error& error) {
    throw InputError("{}; see --help", error.what());
  }
  return "";
}

}  // namespace

bool has_player(std::span<const std::string> words) {
  const auto is_batch = [](std::string_view word) {
    word = word.substr(0, word.find('='));
    return word == "--headless" || word == "--ticks" || word == "--replay" || word == "--help" ||
           word == "--version";
  };
  // Only the first word can be a command. A later one may be a flag's value.
  const std::string first = words.empty() ? "" : words[0];
  const bool is_command =
      first == "verify" || first == "solve" || first == "share" || first == "unpack";
  return !is_command && std::none_of(words.begin(), words.end(), is_batch);
}

std::optional<std::string> CommandCall::option(std::string_view name) const {
  for (const auto& [given, text] : options) {
    if (given == name) return text;
  }
  return std::nullopt;
}

std::optional<int> run_command(std::vector<std::string> words, const GameDef& game,
                               std::span<const CommandDef> commands) {
  const auto first = std::find_if(words.begin(), words.end(), [](const std::string& word) {
    return word != "--json" && word != "--headless";
  });
  const auto command = std::find_if(commands.begin(), commands.end(), [&](const CommandDef& each) {
    return first != words.end() && each.name == *first;
  });
  if (command == commands.end()) return std::nullopt;
  words.erase(first);
  std::erase(words, "--headless");  // No command has a window.
  CommandCall call;
  CLI::App app{command->help, game.id + " " + command->name};
  const std::string answer = parse(app, std::move(words), [&] {
    if (const std::string& names = command->words; !names.empty()) {
      const std::size_t first = names.starts_with('[') ? 1 : 0;
      app.add_option(names.substr(first, names.find_first_of(".|]") - first), call.words)
          ->required(first == 0)
          ->type_name("");
    }
    for (const OptionDef& option : command->options) {
      add_option(app, option,
                 [&](const std::string& text) { call.options.emplace_back(option.name, text); });
    }
    app.add_flag("--json", call.json, "End with the result as one JSON object");
  });
  if (answer.empty()) return command->run(call);
  std::fputs(answer.c_str(), stdout);
  return 0;
}

std::int64_t whole_number(std::string_view flag, std::string_view text, std::int64_t low,
                          std::int64_t high) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || value < low || value > high) {
    throw InputError("{} takes a whole number from {} to {}, not \"{}\"", flag, low, high, text);
  }
  return value;
}

Flags parse_flags(std::vector<std::string> words, const GameDef& game,
                  std::span<const OptionDef> options, std::span<const CommandDef> commands,
                  std::string_view version) {
  Flags flags;
  CLI::App app{game.title, game.id};
  std::string footer = commands.empty() ? "" : "Commands, each with a --help of its own:";
  for (const CommandDef& each : commands)
    footer += formatted("\n  {:<28}{}", each.name + " " + each.words, each.help);
  app.footer(footer);
  flags.answer = parse(app, std::move(words), [&] {
    for (const OptionDef& option : options) {
      add_option(app, option,
                 [&](const std::string& text) { flags.arguments[option.name] = text; });
    }
    add_standard_flags(app, flags);
    const std::string own = version.empty() ? "" : formatted("{} {}, on ", game.title, version);
    app.set_version_flag("--version", own + "Tumble " TUMBLE_VERSION "\n", "Print the version");
  });
  if (flags.replay && flags.seed)
    throw InputError("--seed cannot change a --replay, which has its own");
  if (flags.dev_pause && !flags.dev_replay) throw InputError("--dev-pause needs a --dev-replay");
  if (flags.answer.empty()) check_flag_outputs(flags);
  return flags;
}

}  // namespace tumble
