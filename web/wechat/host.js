// Implements everything that the engine needs from WeChat. ../imports.js calls this.
import { Glyphs } from "../shared/glyphs.js";
import { Runner } from "../shared/runner.js";
import { Sound } from "../shared/sound.js";
import { answerBuiltIns } from "./device.js";
import { Saves } from "./saves.js";
import { SystemRequests, keep, linkOf } from "./system_requests.js";
import { Typing } from "./typing.js";

const highestPixelRatio = 3;
const mostFingers = 10;

export class Host extends Runner {
  arguments = null;
  sharesPictures = true;
  /** WeChat does not promise it. */
  keepsPicture = false;
  preferences = { language: wx.getAppBaseInfo().language.replace("_", "-"), reducedMotion: false, hasFullScreen: false, isTouchScreen: true };
  /** WeChat shows the first canvas that is created, so this one must come first. */
  #canvas = wx.createCanvas();
  glyphs = new Glyphs(wx.createCanvas().getContext("2d"));
  #window = wx.getWindowInfo();
  #link = linkOf(wx.getLaunchOptionsSync().query);
  typing = new Typing(this.events);
  sound = new Sound(
    () => wx.createWebAudioContext(),
    (wake) => [wx.onTouchStart(wake), wx.onShow(wake), wx.onAudioInterruptionEnd(wake)],
  );
  saves = new Saves();

  /**
   * @param {string} name
   * @param {import("../shared/shipped.js").Shipped} shipped
   */
  constructor(name, shipped) {
    super();
    this.requests = new SystemRequests(name, this.events, this.bridge);
    answerBuiltIns(this.bridge.host);
    this.files = {
      list: () => [...shipped.contents.keys()],
      fetchAhead: () => true,
      read(/** @type {string} */ path) {
        const bytes = shipped.contents.get(path);
        if (!bytes) throw new Error("the game has no such file");
        return bytes;
      },
      keep: (/** @type {string} */ path, /** @type {Uint8Array<ArrayBuffer>} */ bytes, /** @type {boolean} */ offer) => {
        if (!offer) return void keep(path.replace(/.*\//, ""), bytes);
        this.requests.download({ name: path, bytes }).catch(() => this.tell("The picture could not be saved"));
      },
    };
  }

  link() {
    return this.#link;
  }

  // A mini game has no address, no reload and no Back of its own.
  forgetLink() {}
  takeBookmark = () => "";
  answerBack() {}

  /** @param {string} text */
  showPause(text) {
    this.tell(text);
  }

  restart() {
    wx.restartMiniProgram({});
  }

  /** @param {string} title */
  tell(title) {
    wx.showToast({ title, icon: "none", duration: 5000 });
  }

  open() {
    this.#listenToTouches();
    wx.onWindowResize(() => (this.#window = wx.getWindowInfo()));
    wx.onHide(() => this.setFocus(false));
    wx.onShow(({ query }) => {
      this.setFocus(true);
      // Each return to the game repeats the query that last opened it.
      const link = linkOf(query);
      if (link && link !== this.#link) this.events.add("link", { text: (this.#link = link) });
    });
    this.#resize();
    return this.#canvas.getContext("webgl2", { alpha: false, antialias: false }) ?? null;
  }

  /**
   * Returns the canvas's size, then the left, bottom, right and top margins. The top margin includes WeChat's own menu.
   */
  measure() {
    const { windowWidth, windowHeight, safeArea } = this.#window;
    const ratio = this.#resize();
    const whole = { left: 0, bottom: windowHeight, right: windowWidth, top: 0 };
    // WeChat may report the portrait safe area even in landscape.
    const isTurned = safeArea && windowWidth > windowHeight && safeArea.bottom > safeArea.right;
    const { left, bottom, right, top } = isTurned ? { ...whole, left: safeArea.top, right: windowWidth - safeArea.top } : safeArea ?? whole;
    const margins = [left, windowHeight - bottom, windowWidth - right, Math.max(top, wx.getMenuButtonBoundingClientRect().bottom)];
    return [this.#canvas.width, this.#canvas.height, ...margins.map((margin) => Math.max(0, margin) * ratio), ratio];
  }

  /** A phone has no gamepads. */
  poll = () => 0;

  /** @type {Runner["startLoop"]} */
  startLoop(loop) {
    super.startLoop(loop);
    GameGlobal.tumble = { report: () => JSON.parse(this.report()) };
    const next = () => {
      this.runFrame();
      if (this.status === null) requestAnimationFrame(next);
    };
    requestAnimationFrame(next);
  }

  /** @param {number} status */
  exit(status) {
    super.exit(status);
    this.sound.setPaused(true);
    if (status === 0) wx.exitMiniProgram();
    else wx.showModal({ content: this.lastError, showCancel: false, success: () => this.restart() });
  }

  #resize() {
    const { windowWidth, windowHeight, pixelRatio } = this.#window;
    const ratio = Math.min(pixelRatio, highestPixelRatio);
    const [width, height] = [windowWidth, windowHeight].map((side) => Math.max(1, Math.round(side * ratio)));
    if (this.#canvas.width !== width || this.#canvas.height !== height) Object.assign(this.#canvas, { width, height });
    return ratio;
  }

  #listenToTouches() {
    /** @type {(number | null)[]} */
    const fingers = Array(mostFingers).fill(null);
    /** @param {"pointer_down" | "pointer_move" | "pointer_up" | "pointer_cancel"} type */
    const add = (type) => (/** @type {WechatMinigame.OnTouchStartListenerResult} */ { changedTouches }) => {
      for (const { identifier, clientX, clientY } of changedTouches) {
        const place = fingers.indexOf(type === "pointer_down" && !fingers.includes(identifier) ? null : identifier);
        if (place < 0) continue;
        fingers[place] = type === "pointer_up" || type === "pointer_cancel" ? null : identifier;
        this.events.add(type, { id: place + 1, x: clientX / this.#window.windowWidth, y: 1 - clientY / this.#window.windowHeight });
      }
    };
    wx.onTouchStart(add("pointer_down"));
    wx.onTouchMove(add("pointer_move"));
    wx.onTouchEnd(add("pointer_up"));
    wx.onTouchCancel(add("pointer_cancel"));
  }
}
