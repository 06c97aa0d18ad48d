// An Emscripten library: the functions of src/platform/web/host.hpp, passed on to page/host.js or wechat/host.js.
addToLibrary({
  $parcel: { bytes: null },

  $sendParcel__deps: ["$parcel", "$intArrayFromString"],
  /** @type {typeof sendParcel} Takes text or bytes, and returns their size. */
  $sendParcel: (contents) => {
    parcel.bytes = typeof contents === "string" ? intArrayFromString(contents, true) : contents;
    return parcel.bytes.length;
  },

  $sendReply__deps: ["$sendParcel"],
  /** @type {typeof sendReply} Sends what `attempt` returns or throws, with the matching `Reply`. */
  $sendReply: (status, attempt) => {
    try {
      const contents = attempt();
      HEAP32[status >> 2] = contents === null ? 1 : 0;
      return sendParcel(contents ?? "");
    } catch (error) {
      HEAP32[status >> 2] = 2;
      return sendParcel(String(Object(error).message ?? Object(error).errMsg ?? error));
    }
  },

  tumble_copy_parcel__deps: ["$parcel", "$sendParcel", "$sendReply", "$UTF8ToString"],
  tumble_copy_parcel: (to) => HEAPU8.set(parcel.bytes, to),

  tumble_has_simd: () => Module.hasSimd,
  tumble_arguments: () => {
    const words = Module.host.arguments;
    return words ? sendParcel(words.map((word) => word + "\0").join("")) : -1;
  },
  tumble_link: () => sendParcel(Module.host.link()),
  tumble_forget_link: () => Module.host.forgetLink(),
  tumble_take_bookmark: () => sendParcel(Module.host.takeBookmark()),
  tumble_language: () => sendParcel(Module.host.preferences.language),
  tumble_reduces_motion: () => Module.host.preferences.reducedMotion,
  tumble_has_full_screen: () => Module.host.preferences.hasFullScreen,
  tumble_is_touch_screen: () => Module.host.preferences.isTouchScreen,
  tumble_tell: (message) => Module.host.tell(UTF8ToString(message)),
  tumble_show_pause: (text, restartText) => Module.host.showPause(UTF8ToString(text), UTF8ToString(restartText)),
  tumble_answer_back: (leaves) => Module.host.answerBack(Boolean(leaves)),
  tumble_restart: () => Module.host.restart(),
  tumble_start_loop__deps: ["$stackSave", "$stackRestore"],
  tumble_start_loop: () => {
    // Remember the stack pointer. In a build whose exceptions go through JavaScript, the trap that leaves `main` would
    // otherwise release `main`'s stack, which the game still uses.
    const top = stackSave();
    const report = () => UTF8ToString(Module._tumble_report());
    const bookmark = () => UTF8ToString(Module._tumble_bookmark());
    const keepStack = () => stackRestore(top);
    Module.host.startLoop({ frame: Module._tumble_frame, savesChanged: Module._tumble_saves_changed, report, bookmark, keepStack });
  },
  tumble_exit: (status) => Module.host.exit(status),

  tumble_open__deps: ["$GL"],
  tumble_open: (title, hidden) => {
    const context = Module.host.open(UTF8ToString(title), Boolean(hidden));
    const version = { majorVersion: 2, enableExtensionsByDefault: false };
    if (context) GL.makeContextCurrent(GL.registerContext(context, version));
    return context !== null;
  },
  tumble_measure: (out) => HEAPF32.set(Module.host.measure(), out >> 2),
  tumble_poll: () => Module.host.poll(),
  tumble_next_event: (out) => {
    const event = Module.host.events.next();
    if (!event) return -1;
    HEAPF32.set([event.type, event.id, event.x, event.y, event.value, ...event.marks], out >> 2);
    return sendParcel(event.text);
  },
  tumble_run_request: (kind, id, contents, size, name, picture, pictureSize) =>
    void Module.host.requests.run(kind, {
      id,
      text: UTF8ToString(contents, size),
      bytes: HEAPU8.slice(contents, contents + size),
      name: UTF8ToString(name),
      picture: HEAPU8.slice(picture, picture + pictureSize),
    }),
  tumble_keeps_picture: () => Module.host.keepsPicture,
  tumble_shares_pictures: () => Module.host.sharesPictures,
  tumble_start_typing: (text, numbers) =>
    Module.host.typing.start(UTF8ToString(text), [...HEAPF32.subarray(numbers >> 2, (numbers >> 2) + 6)]),
  tumble_stop_typing: () => Module.host.typing.stop(),

  tumble_read_file: (path, status) =>
    sendReply(status, () => Module.host.files.read(UTF8ToString(path))),
  tumble_read_saved: (key, status) =>
    sendReply(status, () => Module.host.saves.read(UTF8ToString(key))),
  tumble_write_saved: (key, text, status) =>
    sendReply(status, () => Module.host.saves.write(UTF8ToString(key), UTF8ToString(text))),

  tumble_fetch_ahead: (path) => Module.host.files.fetchAhead(UTF8ToString(path)),
  tumble_list_files: () => sendParcel(Module.host.files.list().map((path) => `${path}\n`).join("")),
  tumble_keep_file: (path, bytes, size, offer) =>
    Module.host.files.keep(UTF8ToString(path), HEAPU8.slice(bytes, bytes + size), Boolean(offer)),

  tumble_measure_text: (text, language) => Module.host.glyphs.measure(UTF8ToString(text), UTF8ToString(language)),
  tumble_draw_text: (text, language, em, out) => {
    const { box, pixels } = Module.host.glyphs.draw(UTF8ToString(text), UTF8ToString(language), em);
    HEAP32.set(box, out >> 2);
    return sendParcel(pixels);
  },

  tumble_open_sound: (rate) =>
    Module.host.sound.open(rate, (frames) => {
      const start = Module._tumble_mix(frames) >> 2;
      return HEAPF32.subarray(start, start + 2 * frames);
    }),
  tumble_sound_is_playing: () => Module.host.sound.isPlaying(),
  tumble_pause_sound: (paused) => Module.host.sound.setPaused(Boolean(paused)),

  tumble_has_editor: () => Boolean(Module.host.editor),
  tumble_next_command: () => {
    const command = Module.host.editor?.nextCommand();
    return command ? sendParcel(JSON.stringify(command)) : -1;
  },
  tumble_tell_editor: (news) => Module.host.editor?.tell(JSON.parse(UTF8ToString(news))),
});
