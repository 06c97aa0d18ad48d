# Box2D is built here because a prebuilt one calls the platform's sine, which differs by platform.
tumble_source(archive box2d-2.4.1.tar.gz
  https://github.com/erincatto/box2d/archive/refs/tags/v2.4.1.tar.gz
  d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2)
tumble_unpack(box2d ${archive} box2d-2.4.1)
file(GLOB box2d_sources
  ${box2d}/src/collision/*.cpp ${box2d}/src/common/*.cpp ${box2d}/src/dynamics/*.cpp)

# box2d_patch(<file> <our header> <text> <replacement>): builds a changed copy in the file's place.
function(box2d_patch path header text replacement)
  get_filename_component(name ${path} NAME)
  set(copy ${PROJECT_BINARY_DIR}/outside/${name})
  file(READ ${box2d}/src/${path} source)
  string(REGEX REPLACE "${text}" "${replacement}" patched "${source}")
  if(patched STREQUAL source)
    message(FATAL_ERROR "Box2D's ${name} does not have `${text}`")
  endif()
  file(CONFIGURE OUTPUT ${copy} @ONLY CONTENT "#include \"${header}\"\n${patched}")
  list(TRANSFORM box2d_sources REPLACE ".*/${name}" ${copy})
  set(box2d_sources ${box2d_sources} PARENT_SCOPE)
endfunction()

# Wherever the solver hands its results back to a body.
box2d_patch(dynamics/b2_island.cpp physics/runaway.hpp "body->SynchronizeTransform"
  "tumble::physics::stop_runaway(body->m_sweep, body->m_linearVelocity, body->m_angularVelocity); \\0")
# One more kind of joint to make and to free.
box2d_patch(dynamics/b2_joint.cpp physics/rope_joint.hpp
  "(case e_motorJoint:[^;]*Allocate.*)(case e_motorJoint:[^;]*Free)"
  "case e_ropeJoint: return new (allocator->Allocate(sizeof(b2RopeJoint))) b2RopeJoint(def); \\1
   case e_ropeJoint: return allocator->Free(joint, sizeof(b2RopeJoint)); \\2")
# What it keeps in globals, worlds on two threads would race on.
foreach(path collision/b2_distance.cpp collision/b2_time_of_impact.cpp)
  box2d_patch(${path} physics/box2d_math.hpp "B2_API (int32|float) b2_" "thread_local \\1 b2_")
endforeach()
box2d_patch(dynamics/b2_contact.cpp physics/box2d_math.hpp "if .s_initialized == false."
  "static const bool once = (InitializeRegisters(), s_initialized = true); if (!once)")
# Its profiler reads the clock a dozen times a step, which is a quarter of a small world's cost.
box2d_patch(common/b2_timer.cpp physics/box2d_math.hpp "(#(el)?if) defined[^\n]*" "\\1 0")
# Two short cuts, which change no result.
box2d_patch(dynamics/b2_world.cpp physics/short_cuts.hpp
  "(// Find TOI events and solve them.*float minAlpha = 1.0f;)[^)]*[)]"
  "tumble::physics::SweptContacts swept(m_contactManager, m_stackAllocator); \\1
   for (b2Contact* c = swept.first(); c; c = swept.after(c))")
box2d_patch(dynamics/b2_contact_solver.cpp physics/short_cuts.hpp "xfA.q.Set.aA.;[^;]*;"
  "xfA.q = tumble::physics::rotation_for(pc->type, aA, pc->localPoint, localCenterA);
   xfB.q = tumble::physics::rotation_for(pc->type, aB, pc->localPoints[0], localCenterB);")

add_library(tumble_box2d STATIC ${box2d_sources})
target_include_directories(tumble_box2d SYSTEM PUBLIC ${box2d}/include)
target_include_directories(tumble_box2d PRIVATE ${box2d}/src ${box2d}/src/dynamics src)
target_link_libraries(tumble_box2d PUBLIC tumble_core)
# It reads a joint's type just after the joint's destructor has run.
target_compile_options(tumble_box2d PRIVATE
  $<$<CXX_COMPILER_ID:GNU>:-fno-lifetime-dse> $<$<BOOL:${TUMBLE_SANITIZE}>:-fno-sanitize=vptr>)
target_compile_options(tumble_box2d PRIVATE
  $<IF:$<BOOL:${MSVC}>,/FI,-include>${PROJECT_SOURCE_DIR}/src/physics/box2d_math.hpp)
