/* Programs built against the first release rely on these. A struct may only gain members after them. */

#include <chicane/chicane.h>
#include <stddef.h>

#define FROZEN(type, bytes) typedef char type##_keeps_its_size[sizeof(type) == (bytes) ? 1 : -1]
#define ENDED_AT(type, last, offset) \
    typedef char type##_keeps_its_start[offsetof(type, last) == (offset) ? 1 : -1]

FROZEN(ChicaneVec3, 12);
FROZEN(ChicaneQuat, 16);
FROZEN(ChicanePoint, 24);
FROZEN(ChicanePose, 40);
FROZEN(ChicaneTyreForce, 8);
FROZEN(ChicaneParticleStyle, 36);
FROZEN(ChicaneMarkVertex, 52);
FROZEN(ChicaneRange, 8);
FROZEN(ChicaneClipLevel, 8);
ENDED_AT(ChicaneKey, words, 56);
ENDED_AT(ChicaneChassis, box_size, 48);
ENDED_AT(ChicanePlacement, angular_velocity, 60);
ENDED_AT(ChicaneControls, gearbox_mode, 32);
ENDED_AT(ChicaneWheelInput, grip, 16);
ENDED_AT(ChicaneGround, surface_id, 60);
ENDED_AT(ChicanePatch, max_z, 40);
ENDED_AT(ChicaneBody, angular_velocity, 60);
ENDED_AT(ChicaneProbe, axle, 52);
ENDED_AT(ChicaneContact, reserved, 76);
ENDED_AT(ChicanePush, angular_after, 64);
ENDED_AT(ChicaneCarState, teleports, 164);
ENDED_AT(ChicaneWheelState, reserved, 204);
ENDED_AT(ChicaneInputSettings, standstill_speed, 28);
ENDED_AT(ChicanePlayerInput, switch_gearbox_mode, 44);
ENDED_AT(ChicaneChaseCameraSettings, clearance, 52);
ENDED_AT(ChicaneBonnetCameraSettings, field_of_view_deg, 20);
ENDED_AT(ChicaneOrbitCameraSettings, clearance, 28);
ENDED_AT(ChicaneTracksideCameraSettings, clearance, 20);
ENDED_AT(ChicaneView, field_of_view, 60);
ENDED_AT(ChicaneSurfaceEffects, noise_hz, 108);
ENDED_AT(ChicaneMarkSettings, lift, 20);
ENDED_AT(ChicaneSmokeSettings, wind, 12);
ENDED_AT(ChicaneParticle, height, 76);
ENDED_AT(ChicaneClip, samples, 16);
ENDED_AT(ChicaneVoicePlacement, offset, 16);
