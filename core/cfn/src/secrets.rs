//! The one judgement of which values a message or a plan may show.
//!
//! It goes by names and by the look of a text. Being write-only does not make a property of AWS's a secret:
//! an instance type is write-only too.

use super::term::Term;
use crate::collecting::Collected;

/// Whether the property at a path such as `Users.0.Password` may hold a secret.
pub fn may_be_secret(path: &str) -> bool {
    let keys: Vec<_> = path.split('.').filter(|key| key.parse::<usize>().is_err()).collected();
    keys.iter().any(|key| is_secret_name(key)) || keys.windows(2).any(|pair| is_variable(pair[0], pair[1]))
}

/// Whether the property at `path` holds a name, an id or an ARN.
/// Only those are shown, since any free text may hold a secret.
pub fn is_a_name(path: &str) -> bool {
    let key = path.rsplit('.').find(|key| key.parse::<usize>().is_err()).unwrap_or_default();
    ["Name", "Id", "Identifier", "Arn"].iter().any(|ending| key.trim_end_matches('s').ends_with(ending))
}

/// Whether a name suggests that what it holds is a secret, as opposed to the name, address or length of one.
pub fn is_secret_name(name: &str) -> bool {
    const ANYWHERE: &[&str] = &[
        "password",
        "passwd",
        "passphrase",
        "secret",
        "token",
        "credential",
        "privatekey",
        "apikey",
        "accesskey",
        "sharedkey",
        "authorization",
        "connectionstring",
        "externalid",
        "webhookurl",
        "servicejson",
        // A policy that tests this header uses its value as a password.
        "referer",
    ];
    // Too short to look for inside other words.
    const AS_A_WORD: &[&str] =
        &["pass", "pwd", "pw", "psk", "pin", "phrase", "auth", "dsn", "salt", "cookie", "bearer"];
    const HARMLESS_ENDINGS: &[&str] = &[
        "arn",
        "arns",
        "type",
        "name",
        "secretid",
        "policy",
        "validity",
        "units",
        "length",
        "scopes",
        "flows",
        "servicetoken",
        "httptokens",
        "generatesecretstring",
    ];
    // `STRIPE_KEY` is a secret, and these kinds of key are not.
    const HARMLESS_KEYS: &[&str] = &[
        "s3",
        "object",
        "route",
        "tag",
        "parameter",
        "partition",
        "sort",
        "hash",
        "range",
        "primary",
        "foreign",
        "public",
        "kms",
        "cache",
        "condition",
        "json",
        "group",
        "dimension",
        "metric",
        "sql",
    ];
    // In a condition key such as `token.example.com:sub`, only the last part says what the value is.
    let words = words(name.rsplit(':').next().unwrap_or(name));
    let words: Vec<_> = words.split_ascii_whitespace().collected();
    let joined = words.concat();
    let is_key = matches!(words[..], [.., kind, "key"] if !HARMLESS_KEYS.contains(&kind));
    let is_secret = is_key
        || ANYWHERE.iter().any(|word| joined.contains(word))
        || AS_A_WORD.iter().any(|word| words.contains(word));
    is_secret && !HARMLESS_ENDINGS.iter().any(|ending| joined.ends_with(ending))
}

/// The words of `DbPass`, `DB_PASS` or `db-pass`, in lower case, with spaces between them.
fn words(name: &str) -> String {
    let mut words = String::with_capacity(name.len() + 4);
    let bytes = name.as_bytes();
    for (index, byte) in bytes.iter().enumerate() {
        let follows_small = index > 0 && !bytes[index - 1].is_ascii_uppercase();
        let precedes_small = bytes.get(index + 1).is_some_and(u8::is_ascii_lowercase);
        if byte.is_ascii_uppercase() && (follows_small || precedes_small) {
            words.push(' ');
        }
        words.push(if byte.is_ascii_alphanumeric() { byte.to_ascii_lowercase().into() } else { ' ' });
    }
    words
}

/// Whether a member of a map is the value of a pair whose name is a secret's, such as
/// `{"ParameterKey": "DbPassword", "ParameterValue": ...}`.
pub fn is_named_secret(map: &Term, key: &str) -> bool {
    let names_a_secret = |(key, name): &(&str, Term)| {
        (key.ends_with("Name") || key.ends_with("Key"))
            && name.pieces().iter().filter_map(Term::text).any(is_secret_name)
    };
    (key.ends_with("Value") || key == "Values") && map.entries().iter().any(names_a_secret)
}

/// Whether a member of a map is the value of an environment variable by what stands beside it, as in an option of
/// Elastic Beanstalk.
pub fn is_named_variable(map: &Term, key: &str) -> bool {
    key == "Value" && map.get("Namespace").text().is_some_and(|it| it.ends_with(":application:environment"))
}

/// Whether the `Value` of a resource is whatever its user stores there.
pub fn stores_any_value(type_name: &str) -> bool {
    type_name == super::type_names::SSM_PARAMETER || !type_name.starts_with("AWS::")
}

/// Whether a text that nothing names could be a password or a token: it is not short, and is no number, address,
/// sentence, id or plain name.
pub fn may_be_credential(text: &str) -> bool {
    const SHORTEST: usize = 8;
    let is_accent = |letter: &char| matches!(letter, '\u{300}'..='\u{36f}');
    let is_address = text.starts_with("arn:") || text.contains("://");
    text.chars().filter(|letter| !is_accent(letter)).count() >= SHORTEST
        && !(is_address || text.contains(' ') || text.parse::<f64>().is_ok())
        && !(is_resource_id(text) || is_plain_name(text))
}

/// As `vpc-0a1b2c3d`, or the same with 17 digits.
fn is_resource_id(text: &str) -> bool {
    const KINDS: [&str; 6] = ["ami", "i", "sg", "subnet", "vol", "vpc"];
    text.split_once('-').is_some_and(|(kind, id)| {
        KINDS.contains(&kind) && matches!(id.len(), 8 | 17) && id.bytes().all(|byte| byte.is_ascii_hexdigit())
    })
}

/// A few words in lower case and small numbers, joined as in `image-old`, `t3.micro` or `10.0.0.0/16`. A lone word may
/// be a password, and many words a passphrase.
fn is_plain_name(text: &str) -> bool {
    const MOST_WORDS: usize = 3;
    const LONGEST_WORD: usize = 12;
    const LONGEST_CODE: usize = 3;
    let pieces: Vec<_> = text.split(['-', '_', '.', '/', ':']).filter(|piece| !piece.is_empty()).collected();
    let is_word =
        |piece: &str| piece.len() <= LONGEST_WORD && piece.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_code = |piece: &str| {
        piece.len() <= LONGEST_CODE
            && piece.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    };
    let with_letters = pieces.iter().filter(|piece| piece.contains(char::is_alphabetic));
    pieces.len() > 1
        && pieces.iter().all(|piece| is_word(piece) || is_code(piece))
        && with_letters.count() <= MOST_WORDS
        && !is_secret_name(text)
}

/// Whether the `Value` of a resource is a secret, as that of an API key is.
pub fn has_secret_value(type_name: &str) -> bool {
    is_secret_name(type_name)
}

/// Whether an item of a list is an option such as `--token`, whose value is the next item.
pub fn is_secret_option(item: &Term) -> bool {
    item.text().is_some_and(is_option_of_a_secret)
}

fn is_option_of_a_secret(word: &str) -> bool {
    word.starts_with('-') && !word.contains(['=', ' ']) && is_secret_name(word)
}

/// Whether `key`, in the map or list under `parent`, holds the value of an environment variable or of a header that
/// an origin gets or a listener expects. People keep secrets there under any name.
pub fn is_variable(parent: &str, key: &str) -> bool {
    if parent.ends_with("Variables") {
        return !matches!(key, "Name" | "Type");
    }
    if parent == "HttpHeaderConfig" {
        return key == "Values";
    }
    matches!(parent, "Environment" | "Env" | "OriginCustomHeaders")
        && (key.ends_with("Value") || !key.contains(char::is_lowercase))
}

/// Whether a URL is itself a credential, as that of a webhook is. `address` is what follows the scheme.
fn is_secret_url(address: &str) -> bool {
    const SHORTEST_KEY: usize = 20;
    let address = address.split([' ', '"', '?']).next().unwrap_or_default();
    let Some((host, path)) = address.split_once('/') else { return false };
    let is_key = |segment: &str| {
        segment.len() >= SHORTEST_KEY
            && segment.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && segment.bytes().any(|byte| byte.is_ascii_digit())
    };
    let is_hook = host.starts_with("hooks.") || host.contains("webhook") || path.contains("hooks/");
    is_hook || (!host.contains("amazonaws.com") && path.split('/').any(is_key))
}

/// Whether a word begins as the tokens of a well-known service do.
fn is_issued_token(word: &str) -> bool {
    const STARTS: [&str; 9] =
        ["sk_live_", "rk_live_", "sk_test_", "whsec_", "ghp_", "github_pat_", "glpat-", "xoxb-", "xoxp-"];
    STARTS.iter().any(|start| word.starts_with(start))
}

/// Whether text has a secret inside: a URL with a password or a key, a well-known kind of token, a private key,
/// `--password X`, or `password=X` in any notation.
pub fn carries_secret(text: &str) -> bool {
    let has_login = text.split("://").skip(1).any(|rest| {
        let authority = rest.split(['/', ' ']).next().unwrap_or_default();
        authority.split_once('@').is_some_and(|(user, _)| user.contains(':')) || is_secret_url(rest)
    });
    let assigns = |(at, sign): (usize, &str)| {
        let before = &text[..at];
        let after = &text[at + 1..];
        // A bare colon is the separator of ARNs and IAM actions.
        let is_assignment = sign == "=" || before.ends_with(['"', '\'']) || after.starts_with(' ');
        let before = before.trim_end_matches(['"', '\'', '\\', ' ']);
        let key =
            before.rsplit(|letter: char| !letter.is_alphanumeric() && letter != '_' && letter != '-').next();
        is_assignment && key.is_some_and(is_secret_name)
    };
    // The last word has no value after it.
    let has_option = text.split_ascii_whitespace().rev().skip(1).any(is_option_of_a_secret);
    let has_token = text.split([' ', '"', '\'', '=', '\n']).any(is_issued_token);
    has_login
        || has_option
        || has_token
        || text.contains("PRIVATE KEY")
        || text.match_indices(['=', ':']).any(assigns)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_judged_by_their_words() {
        let secret =
            "DB_PASS DB_PWD SIGNING_KEY StripeKey BASIC_AUTH X-Origin-Secret dbpassword DBPass /app/db/pwd";
        let harmless = "S3Key RouteKey Key KmsKeyId KeySchema PassthroughBehavior AuthType AuthorizerId SecretArn \
                        PasswordLength InstanceType Mapping ExplicitAuthFlows";
        secret.split(' ').for_each(|name| assert!(is_secret_name(name), "{name}"));
        harmless.split(' ').for_each(|name| assert!(!is_secret_name(name), "{name}"));
    }
}
