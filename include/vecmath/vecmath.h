/** @file
 *  All of vecmath. */
#ifndef VECMATH_VECMATH_H
#define VECMATH_VECMATH_H

#include <vecmath/generated/routines.h>
#include <vecmath/runtime.h>

#if VM_SHAPE == VM_SHAPE_SINGLE
#include <vecmath/generated/streams.h>
#include <vecmath/generated/table.h>
#else
#include <vecmath/generated/single_only.h>
#endif

#endif
