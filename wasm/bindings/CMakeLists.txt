add_executable(engine engine.cpp)
target_link_libraries(engine PRIVATE checks)
set_target_properties(engine PROPERTIES SUFFIX .mjs)
target_link_options(
  engine PRIVATE
  -lembind
  -sMODULARIZE
  -sEXPORT_ES6
  # The host supplies the compiled module, so one script with no loader of its own serves browsers and Node.
  -sENVIRONMENT=worker
  -sINCOMING_MODULE_JS_API=instantiateWasm
  # No eval, which the page's Content-Security-Policy forbids.
  -sDYNAMIC_EXECUTION=0
  -sEMBIND_AOT
  -sFILESYSTEM=0
  # Binaryen would fold whole layers into one function, which a browser then optimizes as a whole for one hot loop.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20
  -sALLOW_MEMORY_GROWTH
  # V8 collects garbage at each growth, and memory that is not touched costs nothing.
  -sMEMORY_GROWTH_GEOMETRIC_STEP=1.5
  -sMEMORY_GROWTH_GEOMETRIC_CAP=256MB
  # Hot Java methods become functions of their own.
  -sALLOW_TABLE_GROWTH
  -sINITIAL_HEAP=32MB
  -sMAXIMUM_MEMORY=4GB
  -sSTACK_SIZE=4MB
  # With the stack below the data, an overflow traps and corrupts nothing. Hot code reads zeros at address 0.
  -Wl,--stack-first
  -sEXPORT_EXCEPTION_HANDLING_HELPERS)
