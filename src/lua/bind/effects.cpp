#include "lua/bind/bind.hpp"

namespace tumble::lua::detail {
namespace {

using Points = std::vector<Vec2>;

void set_uniform(Shader& shader, std::string_view name, const Slot& value) {
  if (value.kind() == Slot::Kind::number) return shader.set(name, Convert<float>::get(value));
  if (value.kind() == Slot::Kind::boolean) return shader.set(name, value.boolean() ? 1.0F : 0.0F);
  if (value.kind() == Slot::Kind::text) return shader.set(name, Convert<Color>::get(value));
  bool is_list = false;
  value.with(1, [&is_list](const Slot& first) { is_list = first.kind() != Slot::Kind::nil; });
  is_list ? shader.set_numbers(name, Convert<std::vector<float>>::get(value))
          : shader.set(name, Convert<Vec2>::get(value));
}

void bind_particles(Api& api) {
  Type<Varied> varied =
      positional(api.record<Varied>("Varied", "Each particle gets `value`, give or take `spread`"));
  varied.field("value", &Varied::value).field("spread", &Varied::spread);
  varied.bound().shorthand = varied.bound().members.front();
  varied.bound().shorthand->set = [](void* own, const Slot& slot) {
    *static_cast<Varied*>(own) = {Convert<float>::get(slot)};
  };
  Type<VariedColor> color = positional(api.record<VariedColor>("VariedColor"));
  color.field("value", &VariedColor::value).field("spread", &VariedColor::spread);
  color.bound().shorthand = color.bound().members.front();
  api.record<Orbit>("Orbit", "Particles circle the place where they were born")
      .field("start_radius", &Orbit::start_radius)
      .field("end_radius", &Orbit::end_radius)
      .field("spin", &Orbit::spin);
  api.record<Emitter>("Emitter", "Each `start_` turns evenly into its `end_` over a life")
      .field("max_particles", &Emitter::max_particles)
      .field("rate", &Emitter::rate,
             "A second. Unset keeps `max_particles` alive, and 0 only bursts")
      .field("seconds", &Emitter::seconds, "How long it emits")
      .field("life", &Emitter::life, "In seconds")
      .field("spread", &Emitter::spread, "How far from the node they are born")
      .field("angle", &Emitter::angle)
      .field("speed", &Emitter::speed)
      .field("gravity", &Emitter::gravity)
      .field("radial_acceleration", &Emitter::radial_acceleration)
      .field("tangential_acceleration", &Emitter::tangential_acceleration)
      .field("orbit", &Emitter::orbit)
      .field("start_size", &Emitter::start_size)
      .field("end_size", &Emitter::end_size)
      .field("start_color", &Emitter::start_color)
      .field("end_color", &Emitter::end_color)
      .field("start_rotation", &Emitter::start_rotation)
      .field("end_rotation", &Emitter::end_rotation)
      .field("faces_angle", &Emitter::faces_angle)
      .field("blend", &Emitter::blend);
  definition<ParticlesDef>(api, "ParticlesDef")
      .option("file", &ParticlesDef::file, "A Particle Designer plist, in place of `emitter`")
      .option("emitter", &ParticlesDef::emitter)
      .option("image", &ParticlesDef::image)
      .option("attached", &ParticlesDef::attached,
              "Whether particles move with the node once they are born")
      .option("remove_when_done", &ParticlesDef::remove_when_done);
  node_class<Particles>(api, "Particles", "They are only to be seen, and never affect play")
      .property("emitting", &Particles::emitting)
      .method("start()", &Particles::start)
      .method("stop()", &Particles::stop, "Those already born live on")
      .method("burst(count, at?, tint?)", &Particles::burst);
}

void bind_cameras(Api& api) {
  definition<CameraDef>(api, "CameraDef")
      .option("zoom", &CameraDef::zoom)
      .option("viewport", &CameraDef::viewport, "Where on the screen it draws")
      .option("background", &CameraDef::background)
      .option("layers", &CameraDef::layers)
      .option("image", &CameraDef::image,
              "If given, it draws on an image of this name, and not on the screen")
      .option("resolution", &CameraDef::resolution, "That image's pixels to a design pixel");
  api.record<FollowDef>("FollowDef")
      .option("offset", &FollowDef::offset)
      .option("lag", &FollowDef::lag, "Seconds in which it closes two thirds of the gap")
      .option("within", &FollowDef::within, "What the view must stay inside");
  node_class<Camera>(api, "Camera")
      .property("zoom", &Camera::zoom, &Camera::set_zoom, "2 shows things twice as large")
      .method("set_viewport(viewport?)", &Camera::set_viewport)
      .method("follow(target, def?)", &Camera::follow)
      .method("screen_to_world(point)", &Camera::screen_to_world)
      .method("world_to_screen(point)", &Camera::world_to_screen);
}

void bind_pen(Api& api) {
  add_option(
      definition<CanvasDef>(api, "CanvasDef").bound(), "draw: fun(pen: Pen)",
      "Called for each frame, so it should change nothing", [](void* def, const Slot& slot) {
        static_cast<CanvasDef*>(def)->draw = [draw = slot.function()](Pen& pen) {
          const Loan loan{pen};
          draw.call_while_drawing([&loan](const Stack& stack) { return push(stack, loan.held); });
        };
      });
  const auto text = [](Pen& pen, std::string_view words, Vec2 at, float size, Color color,
                       std::optional<Align> align) {
    pen.text(words, at, size, color, align.value_or(Align::center));
  };
  api.object<Pen>("Pen", "Good only in the `draw` that it is given to")
      .property("visible", &Pen::visible)
      .method("rect(rect, color, corner_radius?)", &Pen::rect)
      .method("circle(at, radius, color)", &Pen::circle)
      .method("line(points, width, color)", [](Pen& pen, const Points& points, float width,
                                               Color color) { pen.line(points, width, color); })
      .method("polygon(points, color)",
              [](Pen& pen, const Points& points, Color color) { pen.polygon(points, color); })
      .method("image(image, rect, tint?)", &Pen::image)
      .method("text(text, at, font_size, color, align?)", text);
}

}  // namespace

void bind_effects(Api& api) {
  const auto make = [](std::string source, const std::optional<std::string>& name) {
    return Shader{std::move(source), name.value_or("shader")};
  };
  api.choice<Blend>("Blend", {"normal", "add", "multiply", "screen"})
      .function("tumble.shader(source, name?)", make,
                "From GLSL that defines `vec4 effect(vec2 uv)`; see also `assets:shader`");
  api.object<Shader>("Shader")
      .method("set(uniform, value: number|boolean|string|Vec2|number[])", set_uniform,
              "A string is a colour")
      .method("set_numbers(uniform, values)", &Shader::set_numbers)
      .method("set_image(uniform, image)", &Shader::set_image)
      .method("set_repeat(uniform, on)", &Shader::set_repeat,
              "Whether a sampler's image repeats. At first a file's does, and a camera's does not")
      .method("set_feature(feature, on)", &Shader::set_feature,
              "Defines a macro that the source tests with `#ifdef`");
  bind_particles(api);
  bind_cameras(api);
  bind_pen(api);
}

}  // namespace tumble::lua::detail
