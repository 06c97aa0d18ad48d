#include "platform/window.hpp"

#include <array>

#include <tumble/core/error.hpp>

#include "platform/key_table.hpp"
#include "platform/web/host.hpp"

namespace tumble::platform {

struct Window::State {
  /// Reads the window's size. This is done once a frame, so that the size cannot change within one.
  void measure() {
    std::array<float, 7> found{};
    tumble_measure(found.data());
    pixels = {found[0], found[1]};
    safe_area = {{found[2], found[3]}, pixels - Vec2{found[4], found[5]}};
    pixels_per_point = found[6];
  }

  Vec2 pixels;
  Rect safe_area;
  float pixels_per_point = 1;
  std::bitset<most_pads> pads;
};

Window::Window(const WindowDef& def) : state_(std::make_unique<State>()) {
  if (!tumble_open(def.title.c_str(), def.hidden)) {
    throw InputError("This game needs WebGL 2, which this browser lacks or has switched off.");
  }
  state_->measure();
}

Window::~Window() = default;

Vec2 Window::pixels() const { return state_->pixels; }
Rect Window::safe_area() const { return state_->safe_area; }
float Window::pixels_per_point() const { return state_->pixels_per_point; }
bool Window::is_gles() const { return true; }

void Window::poll(std::vector<Event>& events) {
  state_->pads = tumble_poll();
  state_->measure();
  std::array<float, 9> fields{};
  for (int size = 0; (size = tumble_next_event(fields.data())) >= 0;) {
    Event event{static_cast<Event::Type>(fields[0]),
                static_cast<int>(fields[1]),
                {fields[2], fields[3]},
                fields[4],
                take_parcel(size)};
    const auto place = [&fields](std::size_t n) { return static_cast<int>(fields.at(5 + n)); };
    if (event.type == Event::Type::edit)
      event.edit = {event.text, place(0), place(1), place(2), place(3)};
    if (event.type == Event::Type::wheel) event.sideways = fields[5];
    if (event.type >= Event::Type::key_down && event.type <= Event::Type::axis)
      event.pad = place(0);
    if (event.type == Event::Type::axis) event.value = beyond_dead_zone(event.value);
    if (event.type == Event::Type::key_down || event.type == Event::Type::key_up) {
      const auto key = key_named(event.text);
      if (!key) continue;
      event.id = static_cast<int>(*key);
    }
    events.push_back(std::move(event));
  }
}

std::bitset<most_pads> Window::pads() const { return state_->pads; }

bool Window::keeps_picture() const { return tumble_keeps_picture(); }

// The browser shows the canvas when the frame's callback returns.
void Window::present(bool /*is_new*/) {}

void Window::start_typing(const TextEdit& edit, Rect area) {
  const Vec2 ends{edit.caret, edit.anchor};
  const std::array numbers{ends.x,         ends.y,        area.min.x,
                           1 - area.max.y, area.size().x, area.size().y};
  tumble_start_typing(edit.text.c_str(), numbers.data());
}

void Window::stop_typing() { tumble_stop_typing(); }

void Window::run(const SystemRequest& request) {
  tumble_run_request(request.kind, request.id, request.contents.data(), request.contents.size(),
                     request.name.c_str(), request.picture.data(), request.picture.size());
}

bool shares_pictures() { return tumble_shares_pictures(); }

}  // namespace tumble::platform
