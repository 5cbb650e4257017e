//! The two players, and who wins.

/// Left likes positive values and Right negative ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    Left,
    Right,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    #[inline]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// 1 for Left, −1 for Right.
    pub const fn sign(self) -> i64 {
        match self {
            Self::Left => 1,
            Self::Right => -1,
        }
    }

    /// This player's entry of a pair that lists Left first.
    pub fn of<T>(self, [left, right]: [T; 2]) -> T {
        match self {
            Self::Left => left,
            Self::Right => right,
        }
    }

    pub fn name(self) -> &'static str {
        self.of(["left", "right"])
    }
}

/// Who wins under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Left, whoever starts.
    Left,
    /// Right, whoever starts.
    Right,
    /// Whoever starts.
    First,
    /// Whoever does not start.
    Second,
    Draw,
}

impl Outcome {
    /// That of an impartial position, which is either lost by the player to move or won.
    pub fn impartial(is_lost: bool) -> Self {
        if is_lost { Self::Second } else { Self::First }
    }

    pub fn win_for(player: Player) -> Self {
        player.of([Self::Left, Self::Right])
    }

    /// The outcome of a game G, given whether G ≥ 0 and whether G ≤ 0.
    pub fn from_order(at_least_zero: bool, at_most_zero: bool) -> Self {
        match (at_least_zero, at_most_zero) {
            (true, true) => Self::Second,
            (true, false) => Self::Left,
            (false, true) => Self::Right,
            (false, false) => Self::First,
        }
    }

    /// The winner when `mover` is to play, or `None` for a draw.
    pub fn winner(self, mover: Player) -> Option<Player> {
        match self {
            Self::Left => Some(Player::Left),
            Self::Right => Some(Player::Right),
            Self::First => Some(mover),
            Self::Second => Some(mover.opponent()),
            Self::Draw => None,
        }
    }
}
