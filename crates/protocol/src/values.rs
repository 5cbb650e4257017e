//! Requests about game values that are typed as expressions.

use crate::{Failure, GameRecord, Relation, Side, Solution, requests};
use coppice_values::{Corner, Fault, Thermograph, Wall};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

requests! {
    Canonical -> Solution;
    Realise -> String;
    Measure -> Measures;
    Compare -> Relation;
    WorkOut -> WorkedLines;
    Examine -> Examination;
    FillIn -> Vec<String>;
    Cool -> Cooled;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Canonical {
    pub expression: String,
}

/// A finite Hackenbush position that is worth this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Realise {
    pub value: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measure {
    pub expression: String,
    /// The rules of any position of the game called `rules`.
    pub rules: Option<String>,
}

/// What can be measured of a value. Each is written in the notation of values.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Measures {
    /// The canonical form. Null if it is too long to print.
    pub value: Option<String>,
    /// The tax on each move at which nobody would want to start. For a number with denominator d it is -1/d.
    pub temperature: String,
    pub mean: String,
    /// The number that best play reaches when Left starts.
    pub left_stop: String,
    pub right_stop: String,
    pub birthday: String,
    /// Null unless the game is all small.
    pub atomic_weight: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compare {
    pub sides: [String; 2],
    pub rules: Option<String>,
}

/// The value of each expression, as it stands in a sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FillIn {
    pub expressions: Vec<String>,
    pub rules: Option<String>,
}

/// The lines of the calculator. A later one may use the names that an earlier one gives.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WorkOut {
    pub lines: Vec<String>,
    pub rules: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WorkedLines {
    pub lines: Vec<WorkedLine>,
    /// What is wrong with the next line, if there is one.
    pub mistake: Option<Failure>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorkedLine {
    /// The value of an expression, or those of the two sides of a comparison.
    pub sides: Vec<Solution>,
    pub relation: Option<Relation>,
    /// The answer, in a sentence or two.
    pub words: String,
    /// How something in the line was read, if a reader might have meant it otherwise.
    pub reading: Option<String>,
}

/// All that the calculator shows of the value of the last line. Of a comparison, it shows the difference.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Examine(pub WorkOut);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Examination {
    pub measures: Measures,
    /// The atomic weight of the infinitesimal, in a value that is a number plus an all-small game.
    pub weight_beside_number: Option<String>,
    /// The positions of games that stood in the line.
    pub positions: Vec<GameRecord>,
    /// They end at the canonical form. There are none if there would be too many, or too many options in one.
    pub steps: Vec<SimplifyStep>,
    pub thermograph: Graph,
    /// Those of the options in the canonical form.
    pub behind: Vec<Graph>,
}

/// A form, and what is wrong with it. Values are written as they stand in a sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SimplifyStep {
    pub options: [Vec<String>; 2],
    /// The option that goes, by its owner and its index. The canonical form has none.
    pub flawed: Option<(Side, usize, Flaw)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Flaw {
    Dominated { by: usize },
    Reversible { through: String, replacements: Vec<String> },
}

/// A [`Thermograph`], with each number as text. A corner is its tax and its stop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graph {
    walls: [Vec<[String; 2]>; 2],
    temperature: String,
    mean: String,
}

impl From<&Thermograph> for Graph {
    fn from(Thermograph { walls, temperature, mean }: &Thermograph) -> Self {
        let corner = |Corner { tax, stop }: &Corner| [tax, stop].map(ToString::to_string);
        let walls = walls.each_ref().map(|wall| wall.0.iter().map(corner).collect());
        Self { walls, temperature: temperature.to_string(), mean: mean.to_string() }
    }
}

impl Graph {
    pub fn read(&self) -> Result<Thermograph, Fault> {
        let corner = |[tax, stop]: &[String; 2]| Ok(Corner { tax: tax.parse()?, stop: stop.parse()? });
        let [left, right] = self.walls.each_ref().map(|wall| wall.iter().map(corner).collect::<Result<_, Fault>>());
        Ok(Thermograph {
            walls: [Wall(left?), Wall(right?)],
            temperature: self.temperature.parse()?,
            mean: self.mean.parse()?,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cool {
    pub value: String,
    pub tax: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cooled {
    /// As it stands in a sentence.
    pub value: String,
}
