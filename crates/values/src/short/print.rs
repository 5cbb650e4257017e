//! Writes canonical forms as plain text.

use super::arena::Node;
use super::read::{MAX_LENGTH, MAX_NESTING};
use super::{Arena, Value};
use alloc::string::{String, ToString};
use alloc::vec;

enum Item {
    Value(Value),
    Mark(char),
}

impl Arena {
    /// The value in plain ASCII, which reads back as the same value; `None` past a million
    /// characters.
    pub fn print(&self, value: Value) -> Option<String> {
        self.print_within(value, MAX_LENGTH)
    }

    /// As [`Self::print`], giving up past `most` characters.
    pub fn print_within(&self, value: Value, most: usize) -> Option<String> {
        let mut text = String::new();
        let mut depth = 0;
        let mut due = vec![Item::Value(value)];
        while let Some(item) = due.pop() {
            match item {
                Item::Mark(mark) => {
                    depth -= usize::from(mark == '}');
                    text.push(mark);
                }
                Item::Value(value) => match self.node(value) {
                    // A decimal digit holds less than four bits, so this is sure to be too long.
                    Node::Plain(plain) if (plain.number.bits() + plain.number.exponent()) / 4 > most => return None,
                    Node::Plain(plain) => text += &plain.to_string(),
                    Node::Form(options) => {
                        depth += 1;
                        text.push('{');
                        for (end, side) in [('}', &options.right), ('|', &options.left)] {
                            due.push(Item::Mark(end));
                            for (i, &option) in side.iter().enumerate().rev() {
                                due.push(Item::Value(option));
                                due.extend((i > 0).then_some(Item::Mark(',')));
                            }
                        }
                    }
                },
            }
            if text.len() > most || depth > MAX_NESTING {
                return None;
            }
        }
        Some(text)
    }
}
