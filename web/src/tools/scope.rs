//! The fields that name a family and a range, which the tester and the table share.

use crate::ui::Refusal;
use coppice_explore::families::{Family, Range};
use coppice_games::catalogue::Variant;
use coppice_protocol::{Failure, GameName, Scope, is_switched_on};
use coppice_values::{Fault, read_whole};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// Long work is asked for in this many stages, so that it shows progress and can be stopped.
const STAGES: u64 = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ScopeFields {
    pub game: GameName,
    /// Empty for the family's usual range.
    pub up_to: String,
}

impl ScopeFields {
    pub fn read(attribute: &dyn Fn(&str) -> Option<String>, usual_family: &str) -> Self {
        let rules = attribute("rules");
        let name =
            attribute("family").unwrap_or_else(|| if rules.is_some() { Variant::TYPED } else { usual_family }.into());
        Self {
            game: GameName { name, rules, misere: is_switched_on(attribute("misere")) },
            up_to: attribute("up-to").unwrap_or_default(),
        }
    }

    /// The attributes that [`Self::read`] reads.
    pub fn attributes(&self) -> Vec<(String, String)> {
        let GameName { name, rules, misere } = self.game.clone();
        let family = Some(name).filter(|name| name != Variant::TYPED);
        let all = [
            ("family", family),
            ("rules", rules),
            ("misere", misere.then(String::new)),
            ("up-to", Some(self.up_to.clone()).filter(|text| !text.is_empty())),
        ];
        all.into_iter().filter_map(|(name, value)| Some((name.into(), value?))).collect()
    }

    pub fn family(&self) -> Result<Family, Refusal> {
        self.game.family().map_err(|fault| Refusal::new(fault, self.game.rules.as_ref().unwrap_or(&self.game.name)))
    }

    /// `None` for the family's usual range.
    pub fn up_to(&self) -> Result<Option<u64>, Refusal> {
        let refuse = |fault| Err(Refusal::new(fault, &self.up_to));
        match read_whole(&self.up_to) {
            _ if self.up_to.trim().is_empty() => Ok(None),
            Ok(0) => refuse(Fault::input("“up to” must be a whole number, 1 or more")),
            Ok(up_to) => Ok(Some(up_to)),
            Err(fault) => refuse(Fault { cause: format!("in “up to”, {}", fault.cause), ..fault }),
        }
    }

    /// The scope for a request, and its stages. The engine refuses a range that is too large, and says what the limit is.
    pub fn stages(&self, family: &Family) -> Result<(Scope, Stages), Refusal> {
        let Range { usual, most } = family.range();
        let up_to = self.up_to()?.unwrap_or(usual);
        let last_sum = up_to.min(most) * family.rules().width() as u64;
        Ok((Scope { family: self.game.clone(), up_to: Some(up_to as f64) }, Stages { next_sum: 0, last_sum }))
    }

    /// An engine's failure, with the text that it points into: the rules, if it is about one of them, or else the claim.
    pub fn refusal(&self, failure: Failure, claim: &str) -> Refusal {
        let rules = self.game.rules.as_deref().filter(|_| failure.is_in_rules);
        Refusal::new(failure, rules.unwrap_or(claim))
    }
}

/// Cases are taken in order of the sum of their counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stages {
    next_sum: u64,
    last_sum: u64,
}

impl Stages {
    /// The first and the last sum of the next stage, if any is left.
    pub fn next(self) -> Option<[u32; 2]> {
        let end = (self.next_sum + self.last_sum / STAGES).min(self.last_sum);
        (self.next_sum <= end).then_some([self.next_sum as u32, end as u32])
    }

    pub fn advance(&mut self) {
        self.next_sum = self.next().map_or(self.next_sum, |[_, end]| u64::from(end) + 1);
    }

    /// From 0 to 1.
    pub fn progress(self) -> f64 {
        self.next_sum as f64 / (self.last_sum + 1) as f64
    }
}

/// A case of a family, as the public element that plays it.
#[component]
pub(super) fn CaseBoard(family: Family, position: String) -> impl IntoView {
    match family.variant().map(GameName::from) {
        Ok(game) => view! { <GameBoard game position /> }.into_any(),
        Err(_) => view! { <coppice-closure mode="figure" controls="none" position=position /> }.into_any(),
    }
}

#[component]
pub(super) fn GameBoard(game: GameName, position: String) -> impl IntoView {
    view! { <coppice-game game=game.name rules=game.rules misere=game.misere.then_some("") position=position mode="explore" /> }
}
