//! Calls on targets outside the app.
//! They are judged only where no policy of the target could allow them by itself.

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::term::Term;
use formwork_tables::{FormPart, PolicySite, ResourceKind, TargetType};

use crate::certainty::Certainty;
use crate::iam::directory::{Directory, PolicyTarget};
use crate::iam::spelling::{Glyph, Spelling};

/// A target that is not in the app.
pub(super) struct OutsideTarget {
    pub kind: ResourceKind,
    pub arn: Spelling,
}

impl OutsideTarget {
    /// What a value names, if it is the ARN of one of these kinds or the address of an image.
    pub fn of<'a>(directory: &Directory<'_, 'a>, value: &Term<'a>, kinds: &[ResourceKind]) -> Option<Self> {
        let written = directory.spell(value);
        let (kind, mut arn) = match (kinds, &written.0[..]) {
            (["repository"], _) => ("repository", repository_of_image(&written)?),
            (["role"], [Glyph::Variable(_)]) => ("role", written),
            _ => (kind_of_arn(&written, kinds)?, written),
        };
        match kind {
            // A request names the revision, also where the template leaves it out.
            "task definition" => arn.0.push(Glyph::Any),
            // After a secret's name may come the member to read, and the template may leave out the name's random end.
            "secret" => {
                let fields = arn.0.split(|glyph| *glyph == Glyph::Byte(b':')).take(7);
                arn = Spelling(fields.collected::<Vec<_>>().join(&Glyph::Byte(b':'))).before(Glyph::Any);
            }
            // A consumer is read by other actions than its stream.
            "stream" if arn.outline().contains("/consumer/") => return None,
            _ => {}
        }
        Some(Self { kind, arn })
    }

    /// Whether the call fails unless the role's own policies allow it.
    pub fn depends_on(&self, role: PolicyTarget) -> bool {
        // A role's trust policy allows no calls on the role,
        // and a repository's policy is mostly for other accounts.
        let has_no_policy = matches!(self.kind, "role" | "repository")
            || PolicySite::all().iter().all(|site| site.governed(self.kind).is_none());
        let outline = self.arn.outline();
        let account = outline.split(':').nth(4).filter(|account| account.parse::<u64>().is_ok());
        let own = role.resource.environment().account.as_deref();
        has_no_policy || account.zip(own).is_some_and(|(account, own)| account != own)
    }
}

fn kind_of_arn(arn: &Spelling, kinds: &[ResourceKind]) -> Option<ResourceKind> {
    let fits = |ty: &&TargetType| {
        let mut form = Spelling::of("arn:aws:");
        for part in FormPart::all_in(ty.arn) {
            form.push_text(if let FormPart::Text(text) = part { text } else { "*" });
        }
        ty.parent.is_none() && form.matches(arn) == Certainty::Yes
    };
    Some(TargetType::all().iter().filter(|ty| kinds.contains(&ty.kind)).find(fits)?.kind)
}

/// `ACCOUNT.dkr.ecr.REGION.amazonaws.com/NAME:TAG` is an image of the repository `NAME`.
fn repository_of_image(image: &Spelling) -> Option<Spelling> {
    let slash = image.0.iter().position(|glyph| *glyph == Glyph::Byte(b'/'))?;
    let (host, path) = image.0.split_at(slash);
    if !Spelling(host.to_vec()).outline().contains(".dkr.ecr.") {
        return None;
    }
    let mut arn = Spelling::of("arn:aws:ecr:");
    arn.0.add_all([Glyph::Field, Glyph::Byte(b':'), Glyph::Field]);
    arn.push_text(":repository");
    arn.0.extend(path.iter().take_while(|glyph| !matches!(glyph, Glyph::Byte(b':' | b'@'))));
    Some(arn)
}
