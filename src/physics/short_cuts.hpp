#pragma once

// Called from inside Box2D (see cmake/patches), to leave out work that changes no result.

#include "physics/box2d_math.hpp"

#include <box2d/b2_body.h>
#include <box2d/b2_contact.h>
#include <box2d/b2_contact_manager.h>
#include <box2d/b2_stack_allocator.h>

namespace tumble::physics {

/// A body's rotation as far as a contact needs it. A circle about the centre of mass is the same at
/// any angle.
inline b2Rot rotation_for(b2Manifold::Type type, float angle, b2Vec2 point, b2Vec2 center) {
  const b2Vec2 zero{0, 0};
  if (type != b2Manifold::e_circles || point != zero || center != zero) return b2Rot{angle};
  b2Rot none;
  none.SetIdentity();
  return none;
}

/// The contacts in which one step looks for times of impact. Box2D reads every contact again after
/// each impact, which makes a pile cost the square of its size.
class SweptContacts {
 public:
  SweptContacts(const b2ContactManager& all, b2StackAllocator& stack)
      : all_(all),
        stack_(stack),
        first_head_(all.m_contactList),
        found_(static_cast<b2Contact**>(
            stack.Allocate((all.m_contactCount + 1) * static_cast<int32>(sizeof(b2Contact*))))) {
    b2Contact** end = found_;
    for (b2Contact* contact = first_head_; contact; contact = contact->GetNext()) {
      if (is_swept(*contact->GetFixtureA()) || is_swept(*contact->GetFixtureB())) *end++ = contact;
    }
    *end = nullptr;
  }
  SweptContacts(const SweptContacts&) = delete;
  SweptContacts& operator=(const SweptContacts&) = delete;
  ~SweptContacts() { stack_.Free(static_cast<void*>(found_)); }

  /// They come in the order of the world's list, whose head may have grown since.
  b2Contact* first() {
    next_ = nullptr;
    return from(all_.m_contactList);
  }
  b2Contact* after(b2Contact* contact) { return next_ ? *next_++ : from(contact->GetNext()); }

 private:
  static bool is_swept(const b2Fixture& fixture) {
    return fixture.GetBody()->IsBullet() || fixture.GetBody()->GetType() != b2_dynamicBody;
  }

  b2Contact* from(b2Contact* contact) {
    if (contact != first_head_) return contact;
    next_ = found_;
    return *next_++;
  }

  const b2ContactManager& all_;
  b2StackAllocator& stack_;
  b2Contact* first_head_;
  b2Contact** found_;
  /// Null while the new ones at the head are being read.
  b2Contact** next_ = nullptr;
};

}  // namespace tumble::physics
