//! The module's allocator. Planning makes and drops small lists by the thousand, and a free list for each size serves
//! them several times faster than the general allocator, to which larger blocks are left.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    ptr,
    sync::atomic::{AtomicPtr, AtomicUsize, Ordering::Relaxed},
};

#[cfg(target_feature = "atomics")]
compile_error!("the pools are for a module with one thread");

/// Bytes. Pool `n` holds blocks of `SMALLEST << n`.
const SMALLEST: usize = 16;
const POOLS: usize = 10;
const ALIGNMENT: usize = 8;
const SMALLEST_SLAB: usize = 1 << 17;

/// The first free block of each size, which holds the address of the next.
struct Pools([AtomicPtr<u8>; POOLS]);

#[global_allocator]
static ALLOCATOR: Pools = Pools([const { AtomicPtr::new(ptr::null_mut()) }; POOLS]);

/// The unused end of the slab that new blocks are cut from, its length, and that of all slabs together.
static SLAB: AtomicPtr<u8> = AtomicPtr::new(ptr::null_mut());
static LEFT: AtomicUsize = AtomicUsize::new(0);
static TOTAL: AtomicUsize = AtomicUsize::new(0);

/// Slabs grow with the heap, since JavaScript may collect its garbage each time that the module's memory grows.
#[cold]
fn new_block(size: usize) -> *mut u8 {
    if LEFT.load(Relaxed) < size {
        let length = (TOTAL.load(Relaxed) / 8).max(SMALLEST_SLAB);
        // SAFETY: the length is neither zero nor near the limit of a layout.
        let slab = unsafe { System.alloc(Layout::from_size_align_unchecked(length, ALIGNMENT)) };
        if slab.is_null() {
            return slab;
        }
        SLAB.store(slab, Relaxed);
        LEFT.store(length, Relaxed);
        TOTAL.fetch_add(length, Relaxed);
    }
    LEFT.fetch_sub(size, Relaxed);
    SLAB.swap(SLAB.load(Relaxed).wrapping_add(size), Relaxed)
}

fn pool_of(size: usize, alignment: usize) -> Option<usize> {
    let pool = (usize::BITS - (size.wrapping_sub(1) / SMALLEST).leading_zeros()) as usize;
    (pool < POOLS && alignment <= ALIGNMENT).then_some(pool)
}

// SAFETY: a pooled block is as large and as aligned as any layout of its pool, and so can hold a pointer. It is in its
// list only between `dealloc` and the next `alloc`, and with one thread nothing comes between a load and its store.
unsafe impl GlobalAlloc for Pools {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Some(pool) = pool_of(layout.size(), layout.align()) else { return unsafe { System.alloc(layout) } };
        let block = self.0[pool].load(Relaxed);
        if block.is_null() {
            return new_block(SMALLEST << pool);
        }
        self.0[pool].store(unsafe { block.cast::<*mut u8>().read() }, Relaxed);
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match pool_of(layout.size(), layout.align()) {
            Some(pool) => unsafe { block.cast::<*mut u8>().write(self.0[pool].swap(block, Relaxed)) },
            None => unsafe { System.dealloc(block, layout) },
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        match (pool_of(layout.size(), layout.align()), pool_of(size, layout.align())) {
            (None, None) => unsafe { System.realloc(block, layout, size) },
            (old, new) if old == new => block,
            _ => unsafe {
                let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                if !moved.is_null() {
                    ptr::copy_nonoverlapping(block, moved, layout.size().min(size));
                    self.dealloc(block, layout);
                }
                moved
            },
        }
    }
}
