// Emscripten's linker reads this. It defines the functions of src/base/page.h, each of which
// converts its arguments and calls the page's Host (page/host.js).
mergeInto(LibraryManager.library, {
  pageHasArrived: (name) => Module.host.hasArrived(UTF8ToString(name)),
  pageCountArrivals: () => Module.host.countArrivals(),
  pageIsArtDownloading: () => Module.host.isArtDownloading(),

  pageOfferFile: (path) => Module.host.offerFile(UTF8ToString(path)),
  pagePickFiles: () => Module.host.pickFiles(),
  pageTakeDropped: (path, size) => stringToUTF8(Module.host.takeDropped() || "", path, size) > 0,
  pageStateOfStorage: () => Module.host.stateOfStorage(),
  pageTryToLock: (handle) => Module.host.tryToLock(handle),

  pageSetFullscreen: (fullscreen) => Module.host.setFullscreen(Boolean(fullscreen)),
  pageIsFullscreen: () => Module.host.isFullscreen(),
  pageCopy: (text) => Module.host.copy(UTF8ToString(text)),
  pagePaste: (text, size) => {
    const pasted = Module.host.paste();
    stringToUTF8(pasted || "", text, size);
    return pasted !== undefined;
  },

  pageRunFrames: (loop) => {
    Module.host.runFrames(loop);
    // Emscripten's way to leave main() without giving up its stack.
    throw "unwind";
  },
  pageShowScreen: (name, typing) => Module.host.showScreen(UTF8ToString(name), Boolean(typing)),

  pageStartWorker: (request, reply) =>
    Module.host.startWorker(UTF8ToString(request), UTF8ToString(reply)),
  pageWorkerProgress: () => Module.host.workerProgress(),
  pageStopWorker: () => Module.host.stopWorker(),
  pageReportProgress: (percent) => Module.host.reportProgress(percent),
});
