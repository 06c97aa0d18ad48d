#include "lua/bind/bind.hpp"
#include "lua/objects.hpp"

namespace tumble::lua::detail {
namespace {

std::pair<Node, std::optional<std::string>> stroke(Scene& scene, const StrokeDef& def) {
  const Stroke made = scene.stroke(def);
  return {static_cast<const Node&>(made), made ? std::nullopt : std::optional{made.refusal}};
}

void bind_scene_defs(Api& api) {
  api.choice<Pointer::Phase>("PointerPhase", {"down", "move", "up", "cancel", "hover"});
  api.record<Pointer>("Pointer",
                      "The mouse or a finger. Each `down` ends in exactly one `up` or `cancel`")
      .property("phase", &Pointer::phase)
      .property("id", &Pointer::id, "The mouse is 0, and fingers count from 1")
      .property("at", &Pointer::at, "In the world")
      .property("previous", &Pointer::previous)
      .property("screen", &Pointer::screen, "Whatever the camera does");
  api.record<JobDef>("JobDef", "Long work, spread over frames")
      .option("step", &JobDef::step,
              "Does a little, and returns the share that is done. 1 ends the job")
      .option("budget", &JobDef::budget, "In seconds a frame")
      .option("unclocked_steps", &JobDef::unclocked_steps,
              "How many steps each tick gets in a run without the clock, such as a test")
      .option("on_progress: fun(share: number)", &JobDef::on_progress)
      .option("on_done", &JobDef::on_done);
  api.record<PreloadDef>("PreloadDef")
      .option("assets", &PreloadDef::assets)
      .option("textures", &PreloadDef::textures)
      .option("budget", &PreloadDef::budget)
      .option("on_progress: fun(share: number)", &PreloadDef::on_progress)
      .option("on_done", &PreloadDef::on_done);
}

}  // namespace

Pushed arguments_of(const Scene& scene) {
  return {[&scene](const Stack& stack) {
    const auto* given = scene.find_arguments<ScriptValue>();
    if (given && *given && (*given)->vm.get() == &stack.vm) return (*given)->push(state_of(stack));
    const auto* value = scene.find_arguments<Value>();
    value ? void(push(stack, *value)) : stack.table();
  }};
}

Holding part_of(Scene& scene, void* part) {
  const auto root = std::make_shared<Node>(scene.root());
  return {part, root, [](const void* node) { return static_cast<const Node*>(node)->alive(); },
          static_cast<const void*>(insides_of<Tree>(*root).link.get())};
}

void Convert<Scene>::push(const Stack& stack, const Scene& scene) {
  auto& own = const_cast<Scene&>(scene);  // NOLINT(*-const-cast): callbacks are given it to change.
  stack.object(id_of<Scene>(), part_of(own, &own));
}

void bind_scene(Api& api) {
  api.object<Scene>("Scene",
                    "One screen: its nodes, physics, timers and input. Its callbacks go with it")
      .property("name", &Scene::name, "The name that `game:scene` gave it")
      .method("circle(def)", &Scene::circle)
      .method("rect(def)", &Scene::rect)
      .method("polygon(def)", &Scene::polygon)
      .method("line(def)", &Scene::line)
      .method("chain(def)", &Scene::chain, "A line that is static, unless `body` says otherwise")
      .method("stroke(def): Node?, string?", stroke,
              "Makes what a hand drew solid; or gives nil, and why it is no line")
      .method("rope(def)", &Scene::rope)
      .method("cut(from, to)", &Scene::cut,
              "Cuts each rope that this swipe crosses, and returns how many")
      .method("group(def?)", &Scene::group)
      .method("sprite(def)", &Scene::sprite)
      .method("label(def)", &Scene::label)
      .method("curve(def)", &Scene::curve)
      .method("particles(def)", &Scene::particles)
      .method("tile_map(def)", &Scene::tile_map, "With the bodies that its properties ask for")
      .method("canvas(def)", &Scene::canvas, "A node that draws itself with a pen")
      .method("attach(node, body)", &Scene::attach,
              "Makes a node follow a body of this scene's world")
      .method("panel(def)", &Scene::panel)
      .method("button(def)", &Scene::button)
      .method("toggle(def)", &Scene::toggle)
      .method("slider(def)", &Scene::slider)
      .method("list(def)", &Scene::list)
      .method("text_field(def)", &Scene::text_field)
      .method("dialog(def)", &Scene::dialog)
      .property("root", &Scene::root, "The parent of all that cameras show")
      .property("hud", &Scene::hud, "The parent of what stays put on the screen")
      .property("camera", &Scene::camera)
      .method("add_camera(def)", &Scene::add_camera)
      .property(
          "world",
          [](Scene& scene) { return Held<physics::World>{part_of(scene, &scene.world())}; },
          "For joints, queries and compound bodies")
      .method("find(tag): Node?", &Scene::find, "The oldest node with this tag")
      .method("find_all(tag)", &Scene::find_all)
      .method("set_background(color)", &Scene::set_background,
              "One that is not opaque shows the scenes below")
      .property("time", &Scene::time, "Seconds of play")
      .property("paused", &Scene::paused, &Scene::set_paused, "It then still hears input")
      .property("time_scale", &Scene::time_scale, &Scene::set_time_scale,
                "From 0 to 16. Slow motion changes no result")
      .method("after(seconds, callback)", &Scene::after)
      .method("every(seconds, callback)", &Scene::every)
      .method("on_tick(callback)", &Scene::on_tick, "Sixty times a second, on any display")
      .method("job(def)", &Scene::job)
      .method("preload(def)", &Scene::preload)
      .method("on_pointer(callback: fun(pointer: Pointer))", &Scene::on_pointer,
              "Hears the presses that no node took")
      .method("on_tap(callback: fun(at: Vec2))", &Scene::on_tap)
      .method("on_swipe(callback: fun(from: Vec2, to: Vec2))", &Scene::on_swipe,
              "Each stretch that a held pointer moves")
      .method("on_stroke(callback: fun(points: Vec2[]), def?)", &Scene::on_stroke,
              "Shows each line as it is drawn, and gives it as the pen lifts")
      .method("on_key(callback: fun(key: Key, down: boolean))", &Scene::on_key)
      .method("on_focus(callback: fun(focused: boolean))", &Scene::on_focus,
              "Losing the focus is the time to save")
      .method("on_resize(callback)", &Scene::on_resize)
      .method("on_enter(callback)", &Scene::on_enter, "It came to the top of the stack")
      .method("on_leave(callback)", &Scene::on_leave);
  bind_scene_defs(api);
}

}  // namespace tumble::lua::detail
