//! How a search pauses and carries on.
//!
//! A search is a recursion, so it pauses by unwinding, and carries on by running again from its root.
//! The trail is its own stack in between. For each call on the way to where it paused, it has the
//! results of the calls that this one had finished, and whatever it had read from the table to order
//! them. So the second run takes the same way down and repeats no work, whatever has become of the table.

use alloc::vec::Vec;

/// Marks a call that has not finished. What that call noted comes after it.
const UNFINISHED: i32 = i32::MIN;

#[derive(Default)]
pub(super) struct Trail {
    notes: Vec<i32>,
    /// The next note. It is short of the end only while a search finds its way back.
    next: usize,
    /// The nodes spent in this step, and how many it may spend.
    pub spent: u64,
    limit: u64,
}

/// What to do about a call.
pub(super) enum Call {
    /// Make it, and then hand this to [`Trail::finish`].
    Make(usize),
    Finished(i32),
    Pause,
}

impl Trail {
    pub fn start_step(&mut self, limit: u64) {
        (self.next, self.spent, self.limit) = (0, 0, limit);
    }

    /// For when no call is under way.
    pub fn clear(&mut self) {
        self.notes.clear();
        self.next = 0;
    }

    #[inline(always)]
    pub fn spend(&mut self, nodes: u32) {
        self.spent += u64::from(nodes);
    }

    /// What was noted here before the pause, or else `fresh`, which is now noted.
    #[inline(always)]
    fn note(&mut self, fresh: i32) -> Option<i32> {
        let old = self.notes.get(self.next).copied();
        self.next += 1;
        match old {
            // The way back was paid for by an earlier step.
            Some(_) => self.spent = 0,
            None => self.notes.push(fresh),
        }
        old
    }

    /// For a choice that depends on the table: it is the same again after a pause.
    #[inline(always)]
    pub fn keep_to(&mut self, choice: i32) -> i32 {
        self.note(choice).unwrap_or(choice)
    }

    #[inline(always)]
    pub fn begin(&mut self) -> Call {
        match self.note(UNFINISHED) {
            None if self.spent >= self.limit => Call::Pause,
            None | Some(UNFINISHED) => Call::Make(self.next),
            Some(result) => Call::Finished(result),
        }
    }

    /// The call's result takes the place of all its notes.
    #[inline(always)]
    pub fn finish(&mut self, begun: usize, result: i32) {
        self.notes.truncate(begun);
        self.notes[begun - 1] = result;
        self.next = begun;
    }
}
