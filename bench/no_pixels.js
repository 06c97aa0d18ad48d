/** Runs in a page. WebGL's calls are then made in full but fill one pixel, as a software renderer would take both processors. */
export function skipPixels() {
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const { viewport } = prototype;
    prototype.viewport = function () {
      viewport.call(this, 0, 0, 1, 1);
    };
  }
}

/** Runs in a page. Each draw call then draws one shape on a hidden canvas, so that a software renderer keeps 60 frames a second as a GPU would. */
export function skipShapes() {
  const { prototype } = WebGL2RenderingContext;
  const { drawArraysInstanced } = prototype;
  prototype.drawArraysInstanced = function (mode, first, count) {
    drawArraysInstanced.call(this, mode, first, count, 1);
  };
  addEventListener("DOMContentLoaded", () => (document.querySelector("canvas").style.opacity = "0"));
}
