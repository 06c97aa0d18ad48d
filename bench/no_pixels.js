/** Runs in a page. WebGL's calls are then made in full but fill one pixel, as a software renderer would take both processors. */
export function skipPixels() {
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const { viewport } = prototype;
    prototype.viewport = function () {
      viewport.call(this, 0, 0, 1, 1);
    };
  }
}
