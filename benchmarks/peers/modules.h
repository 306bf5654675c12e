/* The peers' modules. Each is loaded apart from the others, so that none can borrow another's inline functions. Its
 * loops are entered under a name such as "glm clang native". The program exits if one does not fit the stream's arrays.
 */
#ifndef VECMATH_PEERS_MODULES_H
#define VECMATH_PEERS_MODULES_H

#include "harness/trial.h"

/* Enters the loops for the trial's layout, from the modules of one build, or with "" of all. */
void enter_peer_streams(trial *race, const char *build);

/* Enters the loops of inline calls of one library, or with "" of all, and adds their kind to the workload's name. */
void enter_peer_calls(trial *race, const char *library, bool chained);

#endif
