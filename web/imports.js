// Emscripten's linker reads this. It defines the functions of src/base/page.h, each of which
// converts its arguments and calls the page's Host (page/host.js). It cannot read arrow functions.
mergeInto(LibraryManager.library, {
  pageHasArrived: function (name) {
    return Module.host.hasArrived(UTF8ToString(name));
  },
  pageCountArrivals: function () {
    return Module.host.countArrivals();
  },
  pageIsArtDownloading: function () {
    return Module.host.isArtDownloading();
  },

  pageOfferFile: function (path) {
    return Module.host.offerFile(UTF8ToString(path));
  },
  pagePickFiles: function () {
    return Module.host.pickFiles();
  },
  pageTakeDropped: function (path, size) {
    return stringToUTF8(Module.host.takeDropped() || "", path, size) > 0;
  },
  pageStateOfStorage: function () {
    return Module.host.stateOfStorage();
  },
  pageTryToLock: function (handle) {
    return Module.host.tryToLock(handle);
  },

  pageSetFullscreen: function (fullscreen) {
    return Module.host.setFullscreen(Boolean(fullscreen));
  },
  pageIsFullscreen: function () {
    return Module.host.isFullscreen();
  },
  pageCopy: function (text) {
    return Module.host.copy(UTF8ToString(text));
  },
  pagePaste: function (text, size) {
    const pasted = Module.host.paste();
    stringToUTF8(pasted || "", text, size);
    return pasted !== undefined;
  },

  // SDL's audio driver uses these without saying so.
  pageRunFrames__deps: ["$autoResumeAudioContext", "$dynCall"],
  pageRunFrames: function (loop) {
    Module.host.runFrames(loop);
    // Emscripten's way to leave main() without giving up its stack.
    throw "unwind";
  },
  pageShowScreen: function (name, typing) {
    return Module.host.showScreen(UTF8ToString(name), Boolean(typing));
  },

  pageStartWorker: function (request, reply) {
    return Module.host.startWorker(UTF8ToString(request), UTF8ToString(reply));
  },
  pageWorkerProgress: function () {
    return Module.host.workerProgress();
  },
  pageStopWorker: function () {
    return Module.host.stopWorker();
  },
  pageReportProgress: function (percent) {
    return Module.host.reportProgress(percent);
  },
});
