//! The commands that stand for one symbol. All are in LaTeX itself, and need no package.

const LETTERS: &str = "alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ iota ι kappa κ lambda λ mu μ \
    nu ν xi ξ pi π rho ρ sigma σ tau τ phi ϕ varphi φ chi χ psi ψ omega ω upsilon υ varsigma ς vartheta ϑ Xi Ξ Upsilon Υ Gamma Γ Delta Δ Theta Θ Lambda Λ Pi Π Sigma Σ \
    Phi Φ Psi Ψ Omega Ω ell ℓ infty ∞ emptyset ∅";

const OPERATORS: &str = "uparrow ↑ downarrow ↓ Uparrow ⇑ Downarrow ⇓ ast ∗ star ⋆ pm ± mp ∓ times × cdot · div ÷ oplus ⊕ le ≤ \
    leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ equiv ≡ sim ∼ mid | parallel ‖ | ‖ in ∈ cup ∪ cap ∩ to → rightarrow → gets ← \
    leftarrow ← Rightarrow ⇒ ldots … dots … cdots ⋯ prime ′ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ langle ⟨ rangle ⟩ { { } } \
    % % # # & & _ _";

fn pairs(list: &'static str) -> impl Iterator<Item = (&'static str, char)> {
    let mut words = list.split_whitespace();
    core::iter::from_fn(move || Some((words.next()?, words.next()?.chars().next()?)))
}

pub(super) fn letter(command: &str) -> Option<char> {
    pairs(LETTERS).find(|&(name, _)| name == command).map(|(_, symbol)| symbol)
}

pub(super) fn operator(command: &str) -> Option<char> {
    pairs(OPERATORS).find(|&(name, _)| name == command).map(|(_, symbol)| symbol)
}

/// The command for a symbol that was typed as itself.
pub(crate) fn command(symbol: char) -> Option<&'static str> {
    pairs(LETTERS).chain(pairs(OPERATORS)).find(|&(_, own)| own == symbol).map(|(name, _)| name)
}
