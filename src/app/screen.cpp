#include "app/screen.hpp"

#include "platform/files.hpp"
#include "platform/system.hpp"

namespace tumble {
namespace {

constexpr Color bar_color{"#16161d"};

/// Returns the direction in which a transition slides the scenes, in whole screens.
Vec2 heading_of(Transition::Kind kind) {
  switch (kind) {
    case Transition::slide_left: return {-1, 0};
    case Transition::slide_right: return {1, 0};
    case Transition::slide_up: return {0, 1};
    case Transition::slide_down: return {0, -1};
    default: return {};
  }
}

}  // namespace

Screen::~Screen() { uploading_.cancel(); }

void Screen::open(const platform::WindowDef& def) {
  if (!window_) {
    window_ = std::make_unique<platform::Window>(def);
    device_.emplace(window_->is_gles());
  }
  shown_ = !def.hidden;
  if (!shown_) return;
  uploading_ = game_.cache.preloaded.connect([this](const gfx::Texture& texture) {
    if (device_) device_->upload(texture);
  });
}

void Screen::set_context_lost(bool lost) {
  device_.reset();
  still_frames_ = {};
  if (!lost) device_.emplace(window_->is_gles());
}

Viewport Screen::viewport() const {
  // A replay shows what its player saw, whatever the shape of this screen.
  if (game_.replaying)
    return Viewport::fitted(Fit::show_all, game_.director.input.visible, pixels());
  return Viewport::fitted(game_.def.fit, {{}, game_.def.size}, pixels(),
                          shown_ ? window_->safe_area() : Rect{},
                          game_.def.least_scale * (shown_ ? window_->pixels_per_point() : 1));
}

void Screen::draw(float between, double tick_cost) {
  const double start = platform::seconds_now();
  gfx::Device* device = shown_ && device_ ? &*device_ : nullptr;
  if (device) {
    device->begin(pixels());
    still_frames_.begin(*device, window_->keeps_picture());
  }
  paint(device ? &still_frames_ : nullptr, between);
  const bool is_new = device && still_frames_.end();
  if (overlay_) overlay_->note_frame(start, tick_cost + platform::seconds_now() - start);
  if (shown_) window_->present(is_new);
}

Image Screen::capture(float between) {
  if (!window_) open({.title = game_.def.title, .size = {16, 16}, .hidden = true, .vsync = false});
  if (!device_) throw Error("there is no picture to take: the GL context is lost");
  return device_->capture(pixels(), [&] { paint(&*device_, between); });
}

Image Screen::capture_image(std::string_view name) {
  const Picture* picture = game_.director.top().tree.pictures.defined(name);
  if (!picture) throw Error("no camera of this scene draws an image named \"{}\"", name);
  const auto texture = picture->texture;
  capture();
  return device_->read(*texture);
}

void Screen::save_captures() {
  for (const auto& [path, image, is_download] : std::exchange(game_.to_capture, {})) {
    try {
      const std::string png = encode_png(image.empty() ? capture() : capture_image(image));
      is_download ? game_.requests.push_back({platform::SystemRequest::download, png, path})
                  : platform::give_file(path, png);
    } catch (const InputError& error) {
      warn(error.what());
    }
  }
}

void Screen::paint(gfx::Target* target, float between) {
  Director& director = game_.director;
  gfx::Batch& batch = painter_.batch;
  const Viewport view = viewport();
  director.hook(Hook::before_draw).emit();
  painter_.glyphs.trim();
  batch.begin(target, {{}, pixels()});
  if (view.pixels != batch.clip()) batch.clear(bar_color);
  batch.set_clip(view.pixels);

  director.in_sight(in_sight_);
  if (in_sight_[0]->background.a < 255) batch.clear(game_.def.background);
  if (director.change().kind == Transition::cut) {
    paint_scenes(in_sight_, view, {}, 1, between);
  } else {
    paint_change(view, between);
  }
  director.hook(Hook::after_visit).emit();
  batch.flush();
  draw_calls_ = batch.draw_calls();

  if (overlay_) {
    batch.set_clip(view.pixels);
    overlay_->draw(painter_, director.top(), view);
    batch.flush();
  }
  if (timeline_) {
    batch.set_clip({{}, pixels()});
    DebugOverlay::draw_timeline(painter_, director.top(), pixels(), (*timeline_)[0],
                                (*timeline_)[1]);
    batch.flush();
  }
  director.hook(Hook::after_draw).emit();
}

void Screen::paint_change(const Viewport& view, float between) {
  const Director::Change& change = game_.director.change();
  const float progress = eased(Ease::quad_in_out, (change.elapsed - 1 + between) / change.ticks);
  // Scenes that are visible both before and after the transition are drawn without any effect.
  const auto [old_start, new_start] =
      std::mismatch(change.from.begin(), change.from.end(), in_sight_.cbegin(), in_sight_.cend());
  const std::span<SceneState* const> going{old_start, change.from.end()};
  const std::span<SceneState* const> coming{new_start, in_sight_.cend()};
  paint_scenes({change.from.begin(), old_start}, view, {}, 1, between);

  if (change.kind != Transition::fade) {
    const Vec2 heading = heading_of(change.kind);
    paint_scenes(going, view, heading * progress, 1, between);
    paint_scenes(coming, view, heading * (progress - 1), 1, between);
  } else if (old_start != change.from.begin()) {
    paint_scenes(going, view, {}, 1 - progress, between);
    paint_scenes(coming, view, {}, progress, between);
  } else {
    painter_.cover(game_.def.background);
    paint_scenes(progress < 0.5F ? going : coming, view, {}, 1, between);
    painter_.cover(game_.def.background.faded(1 - std::abs(2 * progress - 1)));
  }
}

void Screen::paint_scenes(std::span<SceneState* const> scenes, const Viewport& view, Vec2 shift,
                          float opacity, float between) {
  const Vec2 offset = shift * view.pixels.size();
  painter_.batch.set_clip(
      view.pixels.clipped_to({view.pixels.min + offset, view.pixels.max + offset}));
  const Transform to_pixels = Transform{.origin = offset} * view.to_pixels();
  for (SceneState* scene_state : scenes) {
    painter_.cover(scene_state->background.faded(opacity));
    draw_tree(scene_state->tree, painter_, {to_pixels, scene_state->between(between), opacity});
  }
}

}  // namespace tumble
