// A worker's script: a stand-in for WeChat, after minigame-api-typings, that takes away what a mini game lacks.
const { instantiate, RuntimeError, Memory, Table } = WebAssembly;
const [decoder, Canvas] = [new TextDecoder(), OffscreenCanvas];
const listeners = {};
const calls = [];
const stored = new Map();
let files;
let screen;

const soon = (option, result = {}) => void setTimeout(() => option?.success?.(result));
const note = (name) => (option) => {
  calls.push({ ...JSON.parse(JSON.stringify(option ?? {})), name });
  soon(option);
};

function read(path) {
  if (!files[path]) throw { errMsg: `readFileSync:fail no such file or directory ${path}` };
  return files[path];
}

function makeWx(query) {
  const audio = {
    state: "running",
    destination: {},
    get currentTime() { return (Date.now() % 1e7) / 1000; },
    resume: async () => {},
    createBuffer(channels, length) {
      const sides = Array.from({ length: channels }, () => new Float32Array(length));
      return { getChannelData: (side) => sides[side] };
    },
    createBufferSource: () => ({
      connect() {},
      start() { self.loudest = Math.max(self.loudest ?? 0, ...this.buffer.getChannelData(0)); },
    }),
  };
  const wx = {
    env: { USER_DATA_PATH: "wxfile://usr" },
    createCanvas: () => (screen ? new Canvas(1, 1) : (screen = new Canvas(390, 844))),
    createWebAudioContext: () => audio,
    getAppBaseInfo: () => ({ language: "zh_CN" }),
    getWindowInfo: () => ({ pixelRatio: 1, windowWidth: 390, windowHeight: 844, safeArea: { left: 0, top: 0, right: 390, bottom: 844 } }),
    getMenuButtonBoundingClientRect: () => ({ bottom: self.menuBottom }),
    getLaunchOptionsSync: () => ({ query, scene: 1001 }),
    getStorageSync: (key) => stored.get(key) ?? "",
    setStorageSync: (key, value) => void stored.set(key, value),
    getFileSystemManager: () => ({
      readFileSync: (path, encoding) => (encoding ? decoder.decode(read(path)) : read(path)),
      writeFileSync: (path, data) => void (files[path] = data),
      unlink: ({ filePath }) => void delete files[filePath],
    }),
  };
  for (const name of ["TouchStart", "TouchMove", "TouchEnd", "TouchCancel", "Show", "Hide", "WindowResize", "AudioInterruptionEnd",
    "KeyboardInput", "KeyboardConfirm", "KeyboardComplete"])
    wx[`on${name}`] = (listener) => void (listeners[name] ??= []).push(listener);
  for (const name of ["showShareMenu", "shareAppMessage", "showModal", "showToast", "showKeyboard", "hideKeyboard", "updateKeyboard",
    "setClipboardData", "saveImageToPhotosAlbum", "loadSubpackage"])
    wx[name] = note(name);
  return wx;
}

self.standIn = {
  calls,
  stored,
  file: (path) => [...new Uint8Array(read(path))],
  emit: (name, result) => listeners[name].forEach((listener) => listener(result)),
  picture: () => new Promise((resolve) => requestAnimationFrame(async () => resolve([...new Uint8Array(await (await screen.convertToBlob()).arrayBuffer())]))),
  async start(address, names, query) {
    files = Object.fromEntries(await Promise.all(names.map(async (name) => [name, await (await fetch(address + name)).arrayBuffer()])));
    const WXWebAssembly = { RuntimeError, Memory, Table, instantiate: (path, imports) => instantiate(read(path.replace(/\.br$/, "")), imports) };
    Object.assign(self, { wx: makeWx(query), WXWebAssembly, GameGlobal: self });
    for (const name of ["WebAssembly", "TextDecoder", "TextEncoder", "fetch", "XMLHttpRequest", "crypto", "performance", "navigator", "OffscreenCanvas"])
      Object.defineProperty(self, name, { value: undefined });
    await import(`${address}game.js`);
  },
};
