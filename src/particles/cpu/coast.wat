;; The inner loop of coast.ts. A record is two 128-bit vectors, so SIMD takes it in a few
;; instructions, at several times the speed of JavaScript. `npm run wasm` assembles this file.
(module
  (import "pool" "memory" (memory 1))
  (import "record" "TICKS_PER_STEP" (global $TICKS_PER_STEP i32))
  (import "record" "TICKS_MASK" (global $TICKS_MASK i32))
  (import "record" "LIFE_SHIFT" (global $LIFE_SHIFT i32))
  (import "record" "SPENT" (global $SPENT i32))
  (import "record" "FIXED_SHIFT" (global $FIXED_SHIFT i32))

  ;; Moves the records from byte $from up to byte $end on by a step, and writes those that were not
  ;; spent at byte $to. Returns the byte after the last one written.
  ;; At byte $terms lie: drift x, y, z, glide, gain x, y, z, kept.
  (func (export "coast")
    (param $from i32) (param $end i32) (param $to i32) (param $terms i32) (param $visibleShare i32)
    (result i32)
    (local $xyz v128) (local $drift v128) (local $glide v128) (local $gain v128) (local $kept v128)
    (local $position v128) (local $velocity v128) (local $timer i32) (local $tag i32)

    ;; The fourth lanes hold integers, which would be slow to work on as floats.
    (local.set $xyz (v128.const i32x4 -1 -1 -1 0))
    (local.set $drift (v128.load (local.get $terms)))
    (local.set $glide (v128.load32_splat offset=12 (local.get $terms)))
    (local.set $gain (v128.load offset=16 (local.get $terms)))
    (local.set $kept (v128.load32_splat offset=28 (local.get $terms)))

    (loop $records
      (local.set $timer (i32.load offset=12 (local.get $from)))
      (if (i32.eqz (i32.and (local.get $timer) (global.get $SPENT)))
        (then
          (local.set $position (v128.and (v128.load (local.get $from)) (local.get $xyz)))
          (local.set $velocity (v128.and (v128.load offset=16 (local.get $from)) (local.get $xyz)))
          (local.set $tag (i32.load offset=28 (local.get $from)))

          ;; It is spent once its age has reached the visible share of its life.
          (local.set $timer (i32.add (local.get $timer) (global.get $TICKS_PER_STEP)))
          (if (i32.ge_u
                (i32.shl (i32.and (local.get $timer) (global.get $TICKS_MASK)) (global.get $FIXED_SHIFT))
                (i32.mul (i32.shr_u (local.get $timer) (global.get $LIFE_SHIFT)) (local.get $visibleShare)))
            (then (local.set $timer (i32.or (local.get $timer) (global.get $SPENT)))))

          ;; position + velocity × glide + drift
          (v128.store (local.get $to)
            (f32x4.add
              (local.get $position)
              (f32x4.add (f32x4.mul (local.get $velocity) (local.get $glide)) (local.get $drift))))
          (i32.store offset=12 (local.get $to) (local.get $timer))
          ;; velocity × kept + gain
          (v128.store offset=16 (local.get $to)
            (f32x4.add (f32x4.mul (local.get $velocity) (local.get $kept)) (local.get $gain)))
          (i32.store offset=28 (local.get $to) (local.get $tag))
          (local.set $to (i32.add (local.get $to) (i32.const 32)))))

      (local.set $from (i32.add (local.get $from) (i32.const 32)))
      (br_if $records (i32.lt_u (local.get $from) (local.get $end))))
    (local.get $to)))
