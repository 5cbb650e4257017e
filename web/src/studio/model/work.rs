//! A record, and the position that its text was read as.

use super::Record;
use super::library::is_numbered;
use coppice_figures::hackenbush::Draft;
use coppice_figures::labels::Labels;
use coppice_games::Entry;
use coppice_games::catalogue::{HACKENBUSH, Position, SUM, Variant};
use coppice_games::sum::GameSum;
use coppice_hackenbush::infinite::mentions_omega;
use coppice_solver::Game;
use coppice_values::Fault;

/// Whether the game's positions are drawn edge by edge. The others have forms.
pub fn is_drawn(game: &'static Entry) -> bool {
    *game == HACKENBUSH
}

pub fn read_draft(text: &str) -> Result<Draft, Fault> {
    if mentions_omega(text) {
        return Err(Fault::input("the studio draws finite positions; for an infinite one, type its value under Ask"));
    }
    Draft::read(text)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub record: Record,
    /// The strokes of a game that is drawn. Any other has none.
    pub draft: Draft,
    /// The position of a game that has a form.
    pub position: Option<Position>,
    /// What is wrong with the record's typed text.
    pub mistake: Option<Fault>,
    /// What is wrong with the record's typed rules.
    pub rules_mistake: Option<Fault>,
}

impl Work {
    /// A position that cannot be read is kept as typed text, over a blank one.
    pub fn new(record: Record) -> Self {
        let mut work = Self {
            record: record.clone(),
            draft: Draft::default(),
            position: None,
            mistake: None,
            rules_mistake: None,
        };
        let blank = record.variant.example().ok().filter(|_| !is_drawn(record.game())).unwrap_or_default();
        for text in [blank, record.position].into_iter().chain(record.typed) {
            work.type_text(text);
        }
        if let Some(rules) = record.typed_rules {
            work.type_rules(rules);
        }
        work
    }

    /// Takes a text as the position. If it is not one, nothing changes.
    pub fn set_position(&mut self, text: String) -> Result<(), Fault> {
        if is_drawn(self.record.game()) {
            self.draft = read_draft(&text)?;
        } else {
            let position = self.record.variant.read(&text)?;
            position.check_playable()?;
            self.position = Some(position);
        }
        (self.record.position, self.record.typed, self.mistake) = (text, None, None);
        Ok(())
    }

    /// Takes a text as the position or, if it is not one, keeps it beside the last that was.
    pub fn type_text(&mut self, text: String) {
        if let Err(mistake) = self.set_position(text.clone()) {
            (self.record.typed, self.mistake) = (Some(text), Some(mistake));
        }
    }

    /// Changes the game's parameter or its rules. The position stays if it was the author's choice and still is a
    /// position. If the game cannot be played, nothing changes.
    pub fn set_variant(&mut self, variant: Variant) -> Result<(), Fault> {
        let is_chosen = self.record.variant.example().is_ok_and(|example| example != self.record.position);
        let mut changed = Self { record: Record { variant, ..self.record.clone() }, ..self.clone() };
        if !is_chosen || changed.set_position(self.record.position.clone()).is_err() {
            changed.set_position(changed.record.variant.example()?)?;
        }
        *self = changed;
        Ok(())
    }

    /// Takes a text as the rules or, if it has a mistake, keeps it beside the last that had none. The name follows the
    /// title in the rules, unless the author has chosen another.
    pub fn type_rules(&mut self, text: String) {
        let old_title = self.title_in_rules();
        let changed = Variant::find(Variant::TYPED, Some(&text)).and_then(|variant| self.set_variant(variant));
        (self.record.typed_rules, self.rules_mistake) = (changed.is_err().then_some(text), changed.err());
        if self.title_in_rules() != old_title && is_numbered(&self.record.name, &old_title) {
            self.record.name = self.title_in_rules();
        }
    }

    fn title_in_rules(&self) -> String {
        let game = self.record.variant.count_game().ok();
        game.as_ref().and_then(|game| game.rules().title()).unwrap_or(self.record.game().title).into()
    }

    /// What the field for rules shows.
    pub fn rules_text(&self) -> &str {
        self.record.typed_rules.as_deref().or(self.record.variant.typed_rules()).unwrap_or("")
    }

    /// Adds the position of another record to this sum.
    pub fn add_summand(&mut self, other: &Record) -> Result<(), Fault> {
        let part = format!("{} {}", other.variant.name(), Self::new(other.clone()).published());
        let sum = self.position.as_ref().and_then(Position::typed::<GameSum>);
        let parts = sum.map_or(&[][..], GameSum::parts);
        if let Some(rules) = other.variant.typed_rules() {
            if parts.iter().any(|part| part.game().takes_rules() && part.variant().typed_rules() != Some(rules)) {
                return Err(Fault::input("a sum can hold only one set of typed rules, and this one has another"));
            }
            self.record.variant = Variant::find(SUM.name, Some(rules))?;
        }
        let text = Vec::from_iter(parts.iter().map(Position::to_string).chain([part])).join(" + ");
        self.set_position(text)
    }

    /// A draft that differs only in its selection leaves the author's text as it is.
    pub fn set_draft(&mut self, draft: Draft) -> Result<(), Fault> {
        draft.position().check_playable()?;
        let text = draft.to_string();
        let (before, old_text) = (std::mem::replace(&mut self.draft, draft), self.record.position.clone());
        if text != before.to_string() {
            (self.record.position, self.record.typed, self.mistake) = (text, None, None);
            self.carry_labels(&old_text, &before)?;
        }
        Ok(())
    }

    /// Labels go by the numbers of edges in the text, which change as the drawing does. A label on what is gone goes too.
    fn carry_labels(&mut self, old_text: &str, before: &Draft) -> Result<(), Fault> {
        let Some(Labels(labels)) =
            Labels::read(self.record.attribute("labels")).ok().filter(|labels| !labels.0.is_empty())
        else {
            return Ok(());
        };
        let (as_was_written, as_written) = (read_draft(old_text)?, read_draft(&self.published())?);
        let keeps_order = before.strokes().len() == self.draft.strokes().len();
        let carry = |(place, text)| {
            let place = before.place_in(&self.draft, as_was_written.place_in(before, place, false)?, keeps_order)?;
            Some((self.draft.place_in(&as_written, place, false)?, text))
        };
        let carried = Labels(labels.into_iter().filter_map(carry).collect());
        self.record.set_attribute("labels", carried.to_string());
        Ok(())
    }

    /// What the text field shows.
    pub fn text(&self) -> &str {
        self.record.typed.as_deref().unwrap_or(&self.record.position)
    }

    /// The position for an embed: the author's own text, unless that has loose edges.
    pub fn published(&self) -> String {
        let standing = self.draft.position();
        let has_loose_edges = standing.edges().count() < self.draft.strokes().len();
        if has_loose_edges { standing.to_string() } else { self.record.position.clone() }
    }
}
