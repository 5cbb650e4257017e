//! The arena, which stores each value once and remembers the results of operations.

use super::order::Order;
use super::yardsticks::{Measure, Yardsticks};
use super::{Plain, Task};
use crate::{Dyadic, Halt, HashMap, Player};
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::hash::BuildHasher;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// A game's value. Within one [`Arena`], equal games have the same `Value`.
///
/// `Ord` is the order of creation, for sorting; games compare by [`Arena::at_most`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value(pub(super) u32);

impl Value {
    pub const ZERO: Self = Self(0);
    pub const STAR: Self = Self(1);
}

/// The form `{left | right}`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    pub left: Vec<Value>,
    pub right: Vec<Value>,
}

impl Options {
    pub fn of(&self, player: Player) -> &Vec<Value> {
        player.of([&self.left, &self.right])
    }

    pub fn of_mut(&mut self, player: Player) -> &mut Vec<Value> {
        player.of([&mut self.left, &mut self.right])
    }

    /// The number of options on the side that has more.
    pub fn widest(&self) -> usize {
        self.left.len().max(self.right.len())
    }

    pub(super) fn count(&self) -> usize {
        self.left.len() + self.right.len()
    }
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) enum Node {
    Plain(Plain),
    Form(Rc<Options>),
}

#[derive(Debug)]
pub(super) struct Entry {
    node: Node,
    /// Plain values whose numbers are the Left and Right stops. `None` marks a form not known to
    /// be canonical, which never leaves this module tree.
    pub stops: Option<[Value; 2]>,
    /// The stops, roughly, if they are known. They settle most comparisons.
    pub rough_stops: Option<[i32; 2]>,
    pub measure: Measure,
}

/// The store of values, and of every comparison and sum worked out between them.
#[derive(Debug)]
pub struct Arena {
    entries: Vec<Entry>,
    index: HashTable<Value>,
    plain_options: HashMap<Value, Rc<Options>>,
    pub(super) memo: HashMap<Task, Value>,
    pub(super) order: Order,
    yardsticks: Yardsticks,
    charged: usize,
}

impl Default for Arena {
    fn default() -> Self {
        Self::new()
    }
}

impl Arena {
    /// Past this many bytes, operations halt with [`Halt::Full`].
    pub const MAX_BYTES: usize = 192 << 20;

    /// The most options on one side of a form. Simplifying takes their square in one slice.
    pub const MAX_OPTIONS: usize = 1024;

    /// The most options on one side of a Nim heap, or of a game that stands on one. These need no simplifying.
    pub const MAX_STACKED_OPTIONS: usize = 4096;

    pub fn new() -> Self {
        let mut arena = Self {
            entries: Vec::new(),
            index: HashTable::new(),
            plain_options: HashMap::default(),
            memo: HashMap::default(),
            order: Order::default(),
            yardsticks: Yardsticks::new(),
            charged: 0,
        };
        arena.nimber(0);
        arena.nimber(1);
        arena
    }

    pub fn plain(&mut self, plain: Plain) -> Value {
        self.intern(Node::Plain(plain))
    }

    pub fn number(&mut self, number: Dyadic) -> Value {
        self.plain(number.into())
    }

    pub fn nimber(&mut self, n: u64) -> Value {
        self.plain(Plain::star(n))
    }

    /// The value as a number, ups and a star, if it is that.
    pub fn as_plain(&self, value: Value) -> Option<&Plain> {
        match self.node(value) {
            Node::Plain(plain) => Some(plain),
            Node::Form(_) => None,
        }
    }

    pub fn as_number(&self, value: Value) -> Option<&Dyadic> {
        self.as_plain(value).filter(|plain| plain.is_number()).map(|plain| &plain.number)
    }

    pub fn as_nimber(&self, value: Value) -> Option<u64> {
        self.as_plain(value).filter(|plain| plain.is_nimber()).map(|plain| plain.nimber)
    }

    /// The Left and Right stops in units of 2^−20, rounded. Where one is more or less than a whole number, so is the stop.
    #[inline]
    pub fn rough_stops(&self, value: Value) -> Option<[i32; 2]> {
        self.entry(value).rough_stops
    }

    /// The options of the canonical form.
    pub fn options(&mut self, value: Value) -> Result<Rc<Options>, Halt> {
        let plain = match self.node(value) {
            Node::Form(options) => return Ok(options.clone()),
            Node::Plain(plain) => plain,
        };
        if let Some(options) = self.plain_options.get(&value) {
            return Ok(options.clone());
        }
        if plain.ups == 0 && plain.nimber > Self::MAX_STACKED_OPTIONS as u64 {
            return Err(Halt::Full);
        }
        let [left, right] = Player::BOTH
            .map(|player| plain.options(player))
            .map(|side| side.into_iter().map(|option| self.plain(option)).collect());
        let options = Rc::new(Options { left, right });
        self.charge(64 + 4 * options.count());
        self.plain_options.insert(value, options.clone());
        Ok(options)
    }

    /// An estimate of the memory held, with whatever has been charged to the arena.
    pub fn bytes(&self) -> usize {
        self.charged
            + self.entries.capacity() * (size_of::<Entry>() + 8)
            + self.memo.capacity() * 20
            + self.order.bytes()
    }

    /// Counts a caller's table against this arena's limit.
    pub fn charge(&mut self, bytes: usize) {
        self.charged += bytes;
    }

    /// Takes back a charge, for a table that has been dropped.
    pub fn release(&mut self, bytes: usize) {
        self.charged = self.charged.saturating_sub(bytes);
    }

    /// Halts if `more` bytes would pass the limit.
    pub fn make_room(&self, more: usize) -> Result<(), Halt> {
        if self.bytes().saturating_add(more) > Self::MAX_BYTES { Err(Halt::Full) } else { Ok(()) }
    }

    pub(super) fn entry(&self, value: Value) -> &Entry {
        &self.entries[value.0 as usize]
    }

    pub(super) fn entry_mut(&mut self, value: Value) -> &mut Entry {
        &mut self.entries[value.0 as usize]
    }

    pub(super) fn node(&self, value: Value) -> &Node {
        &self.entry(value).node
    }

    pub(super) fn is_canonical(&self, value: Value) -> bool {
        self.entry(value).stops.is_some()
    }

    /// Stores a form as it stands, without simplifying it.
    pub(super) fn store_form(&mut self, mut options: Options) -> Value {
        for player in Player::BOTH {
            let side = options.of_mut(player);
            side.sort_unstable_by(|&a, &b| self.print_order(a, b));
            side.dedup();
            side.shrink_to_fit();
        }
        self.intern(Node::Form(Rc::new(options)))
    }

    /// Stores a form that has no dominated or reversible options.
    pub(super) fn store_canonical(&mut self, options: Options) -> Value {
        let form = self.store_form(options);
        let Node::Form(options) = self.node(form) else { return form };
        let [left, right] = Player::BOTH
            .map(|player| options.of(player).iter().map(|&option| self.as_plain(option)).collect::<Option<Vec<_>>>());
        if let Some(plain) = left.zip(right).and_then(|(left, right)| Plain::named(&left, &right)) {
            return self.plain(plain);
        }
        let stops = Player::BOTH.map(|player| self.best_stop(options, player).unwrap_or(Value::ZERO));
        self.entry_mut(form).stops = Some(stops);
        self.note_stops(form, stops);
        form
    }

    /// A total order that does not depend on the arena's history, so that equal values print alike.
    fn print_order(&self, mut a: Value, mut b: Value) -> Ordering {
        loop {
            let (x, y) = match (self.node(a), self.node(b)) {
                (Node::Plain(x), Node::Plain(y)) => return x.cmp(y),
                (Node::Plain(_), Node::Form(_)) => return Ordering::Less,
                (Node::Form(_), Node::Plain(_)) => return Ordering::Greater,
                (Node::Form(x), Node::Form(y)) => (x, y),
            };
            let sizes = (x.left.len(), x.right.len()).cmp(&(y.left.len(), y.right.len()));
            if sizes.is_ne() {
                return sizes;
            }
            let mut pairs = x.left.iter().chain(&x.right).zip(y.left.iter().chain(&y.right));
            let Some((&p, &q)) = pairs.find(|(p, q)| p != q) else { return Ordering::Equal };
            (a, b) = (p, q);
        }
    }

    fn intern(&mut self, node: Node) -> Value {
        let Self { entries, index, yardsticks, .. } = self;
        let hash = FxBuildHasher.hash_one(&node);
        if let Some(&known) = index.find(hash, |value| entries[value.0 as usize].node == node) {
            return known;
        }
        let value = Value(entries.len() as u32);
        let (stops, rough_stops, bytes) = match &node {
            Node::Plain(plain) => (Some([value; 2]), Some([plain.number.rough(); 2]), plain.number.bits() / 8),
            Node::Form(options) => (None, None, 64 + 4 * options.count()),
        };
        let measure_of = |option: &Value| entries[option.0 as usize].measure;
        let measure = match &node {
            Node::Plain(plain) => Measure::of_plain(plain),
            Node::Form(form) => yardsticks.measure(form.left.iter().map(measure_of), form.right.iter().map(measure_of)),
        };
        entries.push(Entry { node, stops, rough_stops, measure });
        index.insert_unique(hash, value, |value| FxBuildHasher.hash_one(&entries[value.0 as usize].node));
        self.charge(bytes);
        value
    }
}
