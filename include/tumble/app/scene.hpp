#pragma once

#include <functional>
#include <memory>

#include <tumble/app/action_controls.hpp>
#include <tumble/app/actor.hpp>
#include <tumble/app/binding.hpp>
#include <tumble/app/job.hpp>
#include <tumble/app/joint.hpp>
#include <tumble/app/matter.hpp>
#include <tumble/app/pad.hpp>
#include <tumble/app/rope.hpp>
#include <tumble/app/sprite.hpp>
#include <tumble/app/stroke.hpp>
#include <tumble/audio/audio.hpp>
#include <tumble/core/error.hpp>
#include <tumble/nodes/camera.hpp>
#include <tumble/nodes/curve.hpp>
#include <tumble/nodes/metaballs.hpp>
#include <tumble/nodes/particles.hpp>
#include <tumble/nodes/pen.hpp>
#include <tumble/nodes/tile_map.hpp>
#include <tumble/physics/world.hpp>
#include <tumble/ui/button.hpp>
#include <tumble/ui/dialog.hpp>
#include <tumble/ui/list.hpp>
#include <tumble/ui/slider.hpp>
#include <tumble/ui/text_field.hpp>
#include <tumble/ui/toggle.hpp>

namespace tumble {

class SceneState;

/// The settings of `Scene::sound_impacts`.
struct ImpactSoundDef {
  /// Only the blows of a body with this tag are heard. Empty means those of any body.
  std::string tag{};
  /// The volume of the hardest blows.
  float volume = 1;
  /// The pitch, about which that of each blow varies a little.
  float pitch = 1;
  /// The speed of impact at which the sound begins, in px/s. Unset means 1 m/s, which is 32 px/s at
  /// the usual scale.
  std::optional<float> quietest{};
  /// The speed of impact at which the sound has its full volume, in px/s. Unset means 25 m/s, which
  /// is 800 px/s at the usual scale.
  std::optional<float> loudest{};
};

/// One screen of a game, with its nodes, physics world, timers and input. Only the scene on top of
/// the stack ticks and receives input. A scene's callbacks are destroyed with it, so they may
/// capture it by reference.
///
/// In the functions that make nodes, a value that is out of range is an `Error`, and a missing or
/// damaged asset is an `InputError`.
class Scene {
 public:
  /// For the engine's use. A game receives its scenes through `Game::scene`.
  explicit Scene(SceneState& scene_state) : state_(scene_state) {}
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;

  /// Returns the name under which `Game::scene` registered this scene.
  const std::string& name() const;
  /// Returns the value that `Game::go` or `Game::push` gave this scene. It is an `Error` if the
  /// scene was given none, or one of another type.
  template <class T>
  const T& arguments() const {
    if (const T* given = find_arguments<T>()) return *given;
    throw Error("scene \"{}\" was not given arguments of the type that it reads", name());
  }
  /// Returns a pointer to the value that `Game::go` or `Game::push` gave this scene, or null if the
  /// scene was given none, or one of another type.
  template <class T>
  const T* find_arguments() const {
    return std::any_cast<T>(&any_arguments());
  }

  /// Makes a node that draws nothing, to be the parent of others.
  Node group(const GroupDef& def = {});
  /// Makes a node that shows an image, with a physics body if its definition has one.
  Sprite sprite(const SpriteDef& def);
  /// Makes a node that shows text.
  Label label(const LabelDef& def);
  /// Makes a node that draws a smooth line through points.
  Curve curve(const CurveDef& def);
  /// Makes a node that draws triangles of the game's own.
  Mesh mesh(const MeshDef& def);
  /// Makes a node that draws points as one smooth liquid.
  Metaballs metaballs(const MetaballsDef& def = {});
  /// Makes a particle emitter, which starts emitting at once unless its `rate` is 0.
  Particles particles(const ParticlesDef& def);
  /// Loads a Tiled map, and makes its layers and the bodies that its properties ask for.
  TileMap tile_map(const TileMapDef& def);
  /// Makes a node that calls a function to draw itself with a `Pen` in each frame.
  Node canvas(const CanvasDef& def);
  /// Each of these makes a shape, with a physics body if its definition has a `body`.
  Actor circle(const CircleDef& def);
  Actor rect(const RectDef& def);
  Actor capsule(const RectDef& def);
  Actor polygon(const PolygonDef& def);
  Actor line(const LineDef& def);
  /// Makes a line as `line` does, but with a static body unless `def.body` gives another.
  Actor chain(LineDef def);
  /// Turns a freehand line, such as one from `on_stroke`, into a shape with a body. If the points
  /// do not make a usable line, the result is false and holds the reason.
  Stroke stroke(const StrokeDef& def);
  /// Makes a rope in the scene's physics world, and a node that draws it.
  Rope rope(const RopeDef& def);
  /// Makes a node that draws a joint of the scene's world. Removing the node removes the joint, and
  /// the node goes in the tick in which the joint does.
  Node joint(const JointDef& def);
  /// Cuts each rope where the segment from `from` to `to` crosses it, and returns how many were
  /// cut.
  int cut(Vec2 from, Vec2 to);
  /// Each of these makes that kind of matter in the scene's physics world, and a node that draws
  /// it.
  Terrain terrain(const TerrainDef& def);
  SoftBody soft(const SoftDef& def);
  Liquid liquid(const LiquidDef& def = {});
  /// Slices the bodies that a swipe passes through, as `physics::World::slice` does, and returns
  /// the pieces' actors.
  std::vector<Actor> slice(Vec2 from, Vec2 to, const SliceDef& def = {});
  /// Traces the opaque part of an image to within a pixel, centred on the origin. Without `size`,
  /// the image has its own. The result is the same on every screen.
  Outlines outline(const std::string& image, std::optional<Vec2> size = {});
  /// Makes `node` follow `body`, and returns the node as an actor. It is an `Error` if either is
  /// not in this scene, if the node already has a body or the body a node, or if the node is the
  /// root or the HUD.
  Actor attach(const Node& node, const Body& body);

  /// Makes a nine-slice panel: an image that stretches without distorting its edges.
  Node panel(const PanelDef& def);
  /// Each of these makes a user interface control.
  Button button(const ButtonDef& def);
  Toggle toggle(const ToggleDef& def);
  Slider slider(const SliderDef& def);
  List list(const ListDef& def);
  TextField text_field(const TextFieldDef& def);
  /// Opens a modal dialog.
  Dialog dialog(const DialogDef& def);
  /// Each of these makes a control for the actions of `Game::bind`.
  Node stick(const StickDef& def);
  Node action_button(const ActionButtonDef& def);
  Button binding_button(const BindingButtonDef& def);

  /// Plays a sound as `Audio::play` does. If it loops, it waits while the scene is paused or
  /// covered, and stops with the scene. With `from`, it follows that node from side to side, fades
  /// as the node goes off the screen, and if it loops, stops with the node.
  Sound play_sound(std::string_view name, const SoundDef& def = {}, const Node& from = {});
  /// Plays a sound for the blows between bodies, from where each is, and louder for a harder one.
  /// Of many blows at once, only the hardest is heard.
  Connection sound_impacts(std::string name, const ImpactSoundDef& def = {});

  /// Returns the root node, which is the parent of everything that cameras show.
  Node root() const;
  /// Returns the HUD node. Its descendants are drawn over everything else, in screen coordinates,
  /// and do not move with the camera.
  Node hud() const;
  /// Returns the main camera. Until it is moved, world and screen coordinates are the same.
  Camera camera() const;
  /// Adds a camera, which draws over the earlier ones.
  Camera add_camera(const CameraDef& def);
  /// Returns the scene's physics world, for joints, queries and compound bodies.
  physics::World& world();
  /// Moves every body, node and camera outside the HUD by `offset`, so that nothing is seen to
  /// move. It is the same as `world().shift`.
  void shift(Vec2 offset);

  /// Returns the oldest node with this tag, or an empty handle if there is none.
  Node find(std::string_view tag) const;
  /// Returns every node with this tag, oldest first.
  std::vector<Node> find_all(std::string_view tag) const;

  /// Sets the background colour. One that is not opaque lets the scenes below show through, as a
  /// pause menu needs.
  void set_background(Color color);
  /// Constructs a `T` that lives as long as the scene, for the scene's callbacks to share, and
  /// returns a reference to it.
  template <class T, class... Arguments>
  T& keep(Arguments&&... arguments) {
    auto object = std::make_shared<T>(std::forward<Arguments>(arguments)...);
    hold(object);
    return *object;
  }

  /// Makes the state hash cover game state that lives outside the scene's world and `Game::state`,
  /// such as a second `physics::World`. The function returns a hash of that state when called.
  void add_to_hash(std::function<std::uint64_t()> hash);

  /// Returns the seconds that the scene has been played. Time stops while the scene is paused or
  /// covered by another.
  double time() const;
  /// Gets or sets whether the scene is paused. A paused scene stops its timers, actions, `on_tick`
  /// callbacks and physics, but still receives input.
  bool paused() const;
  void set_paused(bool paused);
  /// Gets or sets the speed of the scene's time, where 1 is normal. A value outside 0 to 16 is an
  /// `Error`. The scene's ticks come more or less often, but each still simulates 1/60 s, so slow
  /// motion changes no result.
  float time_scale() const;
  void set_time_scale(float scale);
  /// Gets or sets whether turning the phone pauses the scene, as at first it does unless it is a
  /// menu. Turn it off where nothing happens without the player, as in an editor.
  bool pauses_on_turn() const;
  void set_pauses_on_turn(bool pauses);

  /// Starts a timer that calls `callback` once, after `seconds` of the scene's time and never in
  /// the current tick. A negative time is an `Error`.
  Connection after(float seconds, std::function<void()> callback);
  /// Starts a timer that calls `callback` every `seconds` of the scene's time. A period below 0.001
  /// s is an `Error`.
  Connection every(float seconds, std::function<void()> callback);
  /// Adds a callback for each of the scene's ticks. It runs after timers and actions, and before
  /// the physics step.
  Connection on_tick(std::function<void()> callback);
  /// Starts a job, or a job that loads assets. Jobs go on while the scene is paused, but not while
  /// another scene covers it. A job with no `step` function is an `Error`.
  Connection job(JobDef def);
  Connection preload(PreloadDef def);

  /// Adds a callback for mouse and touch events. This and the callbacks for gestures receive
  /// only the presses that no node took.
  Connection on_pointer(std::function<void(const Pointer&)> callback);
  /// Adds a callback for taps and clicks: presses that end without having moved more than 24 design
  /// pixels. `at` is in world coordinates.
  Connection on_tap(std::function<void(Vec2 at)> callback);
  /// Adds a callback for each movement of a pointer that is held down, in world coordinates.
  Connection on_swipe(std::function<void(Vec2 from, Vec2 to)> callback);
  /// Adds a callback for the start, each move and the end of a press that moves too far to be a
  /// tap.
  Connection on_drag(std::function<void(const Drag&)> callback);
  /// Adds a callback for a press that has stayed still for half a second. That press is then no
  /// tap.
  Connection on_long_press(std::function<void(Vec2 at)> callback);
  /// Adds a callback for two fingers that pinch, twist or slide. While a scene has one, a second
  /// finger cancels the first one's press, and neither is a tap, a swipe, a drag or a stroke.
  Connection on_pinch(std::function<void(const Pinch&)> callback);
  /// Adds a callback for the mouse wheel, unless a list or a dialog takes it.
  Connection on_wheel(std::function<void(const Wheel&)> callback);
  /// Lets the player draw lines with a pen that cannot cross a body. Each line is shown while it is
  /// drawn. When the pointer is released, the line disappears and `callback` receives its points,
  /// which `stroke` can make solid.
  Connection on_stroke(std::function<void(const std::vector<Vec2>& points)> callback,
                       const SketchDef& def = {});
  /// Adds a callback for when a key or gamepad button goes down or up. A held key does not repeat,
  /// and it is reported as up when the scene is left or the window loses the focus. A focused
  /// control or a dialog may take a key before the scene receives it.
  Connection on_key(std::function<void(Key key, bool down)> callback);
  /// Adds a callback for when a gamepad is plugged in or pulled out, which a covered scene hears
  /// too. `Game::pads` has those that came before the scene.
  Connection on_pad(std::function<void(Pad pad, bool connected)> callback);

  // The next four functions are about the actions of `Game::bind`, and an unknown one is an
  // `Error`. A `player` of 0 means any player. A key that a control takes works no action, and
  // nothing does while a dialog is open or text is being typed.

  /// Adds a callback for when a player starts or stops holding an action.
  Connection on_action(std::string_view action,
                       std::function<void(bool down, int player)> callback);
  /// Returns whether an action is held. A stick or a trigger holds it from half way.
  bool held(std::string_view action, int player = 0) const;
  /// Returns how hard an action is held, from 0 to 1. A key or a button gives 1.
  float strength(std::string_view action, int player = 0) const;
  /// Returns the strength of one action less that of its opposite, from -1 to 1.
  float axis(std::string_view negative, std::string_view positive, int player = 0) const;
  /// Gives the next key, button or push of a stick to `callback` alone, for a screen that rebinds
  /// actions. It gets no binding if the player presses Escape or taps, or if the scene is left
  /// first.
  Connection capture_input(std::function<void(std::optional<Binding> binding)> callback);

  /// Adds a callback for when the window gains or loses the focus. Closing the window also loses
  /// the focus, so this is the time to save.
  Connection on_focus(std::function<void(bool focused)> callback);
  /// Adds a callback for when `Game::visible` or `Game::safe_area` changes.
  Connection on_resize(std::function<void()> callback);
  /// Adds a callback for each time the scene comes to the top of the stack, including the first.
  Connection on_enter(std::function<void()> callback);
  /// Adds a callback for each time the scene leaves the top of the stack, whether it is covered,
  /// popped or replaced.
  Connection on_leave(std::function<void()> callback);

 private:
  const std::any& any_arguments() const;
  void hold(std::shared_ptr<void> object);

  SceneState& state_;
};

}  // namespace tumble
