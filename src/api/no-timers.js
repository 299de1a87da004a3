// With link-time optimisation, Emscripten adds setitimer, signals and exit to every module, although nothing calls them.
addToLibrary({ _setitimer_js__deps: [], _setitimer_js: () => 0 });
