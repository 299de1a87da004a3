// With link-time optimisation, Emscripten adds setitimer, signals and exit to every module, although nothing calls them.
addToLibrary({ _setitimer_js__deps: [], _setitimer_js: () => 0, proc_exit__deps: [], proc_exit: () => 0 });
