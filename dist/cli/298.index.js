export const id = 298;
export const ids = [298];
export const modules = {

/***/ 70298:
/***/ ((module) => {

// A simple implementation of make-array
function makeArray (subject) {
  return Array.isArray(subject)
    ? subject
    : [subject]
}

const UNDEFINED = undefined
const EMPTY = ''
const SPACE = ' '
const ESCAPE = '\\'

// The characters that carry a meaning of their own inside a regular
//   expression, so a literal one has to be escaped before it is emitted.
const REGEX_LITERAL_SPECIAL = /[.*+?()[\]{}^$|\\/]/
const BOM = '\uFEFF'
// A run of two or more asterisks is a globstar (#175), and a chain of
//   globstar-only segments (`/**`, `**/**`, `/**/**`) matches every path too.
const REGEX_ANCHORED_GLOBSTAR = /^\/?\*{2,}(?:\/\*{2,})*$/
const REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION = /^\\!/
const REGEX_REPLACE_LEADING_EXCAPED_HASH = /^\\#/
const REGEX_SPLITALL_CRLF = /\r?\n/g

// Invalid:
// - /foo,
// - ./foo,
// - ../foo,
// - .
// - ..
// Valid:
// - .foo
const DOUBLE_SLASH = '//'
const STAR_CODE = 42
const SLASH_CODE = 47
const DOT_CODE = 46
const SHORTCUT_PATH_LENGTH = 64
const REGEX_LEADING_GLOBSTAR_PREFIX = /^\/?(?:\*{2,}\/)+/


const SLASH = '/'

// Do not use ternary expression here, since "istanbul ignore next" is buggy
let TMP_KEY_IGNORE = 'node-ignore'
/* istanbul ignore else */
if (typeof Symbol !== 'undefined') {
  TMP_KEY_IGNORE = Symbol.for('node-ignore')
}
const KEY_IGNORE = TMP_KEY_IGNORE

const define = (object, key, value) => {
  Object.defineProperty(object, key, {value})
  return value
}

const RETURN_FALSE = () => false

// > The range notation, e.g. [a-zA-Z],
// > can be used to match one of the characters in a range.
//
// gitignore(5) defers to fnmatch(3) for this, and git implements it in
//   `wildmatch.c`.  A bracket expression has a sub-grammar of its own, which
//   is neither the surrounding pattern grammar nor the JavaScript one:
//
//   - a `]` right after `[` or `[!` is a literal member, not the terminator
//   - `[:alpha:]` names one of twelve POSIX classes
//   - `\` escapes the next member, `]` included
//   - `*`, `?` and `.` are plain literal members
//   - an unterminated expression makes the whole pattern match nothing
//
// which means the expression can not be located -- let alone translated -- by
//   a regular expression.  It is scanned out of the pattern before the
//   replacers below run, and put back once they are done, so that neither the
//   metacharacter escaper nor the `?` / `*` replacers ever see its body.

// git classifies with its own ASCII-only ctype macros (`wildmatch.c`), never
//   with the C library ones, so these must not be mapped onto `\d` / `\w` /
//   `\s`, which are wider.  `/` is left out of every expansion, because a
//   bracket expression never matches a path separator.
const POSIX_CLASSES = {
  alnum: '0-9A-Za-z',
  alpha: 'A-Za-z',
  blank: ' \\t',
  cntrl: '\\x00-\\x1f\\x7f',
  digit: '0-9',
  graph: '!-.0-~',
  lower: 'a-z',
  print: ' -.0-~',
  punct: '!-.:-@\\[-`{-~',
  // git's `sane-ctype.h` classifies \v and \f as control, not space,
  //   unlike C's `isspace`
  space: ' \\t\\n\\r',
  upper: 'A-Z',
  xdigit: '0-9A-Fa-f'
}

const CLASS_MEMBERS_TO_ESCAPE = '\\]^-['

const escapeMember = char => CLASS_MEMBERS_TO_ESCAPE.indexOf(char) < 0
  ? char
  : ESCAPE + char

// An empty JavaScript class can never match, which is how a pattern that git
//   gives up on (`WM_ABORT_ALL`) is expressed here.
const NEVER_MATCH = '[]'

// > if (matched == negated || ((flags & WM_PATHNAME) && text_ch == '/'))
// >   return WM_ABORT_TO_STARSTAR;                     (git, `wildmatch.c`)
// A bracket expression never matches a path separator, whatever its members
//   say: a negated class gets `/` as one more excluded character, while `/`
//   is left out of every member and split out of every range (`ASCII 47`,
//   between `.` and `0`) so the result is always a plain character class.
const addMember = char => char === SLASH
  ? EMPTY
  : escapeMember(char)

const rangePiece = (from, to) => from === to
  ? escapeMember(from)
  : `${escapeMember(from)}-${escapeMember(to)}`

const addRange = (from, to) => {
  if (from > to) {
    return addMember(from)
  }

  if (to < SLASH || from > SLASH) {
    return rangePiece(from, to)
  }

  return (from < SLASH ? rangePiece(from, '.') : EMPTY)
    + (SLASH < to ? rangePiece('0', to) : EMPTY)
}

const classSource = (negated, body) => negated
  ? `[^\\/${body}]`
  : body
    ? `[${body}]`
    : NEVER_MATCH

// Scan the bracket expression that starts at `pattern[start] === '['`,
//   mirroring the member loop of git's `wildmatch.c`.
// @returns {{end: number, source: string} | null} `null` if the expression is
//   never terminated, which makes the whole pattern match nothing.
const scanBracket = (pattern, start) => {
  const {length} = pattern
  let index = start + 1
  let negated = EMPTY

  const lead = pattern[index]
  if (lead === '!' || lead === '^') {
    negated = '^'
    index ++
  }

  let body = EMPTY
  let nextClose = 0

  // git scans the members with a do-while, so the first one is consumed
  //   unconditionally.  That is the whole reason a leading `]` is a member
  //   and not the terminator.
  for (;;) {
    const char = pattern[index]

    if (char === UNDEFINED) {
      return null
    }

    let member = EMPTY

    if (char === ESCAPE) {
      // A pattern can not end on a lone backslash -- `createRule` has
      //   already thrown it away -- so there is a character to read.
      member = pattern[++ index]
    } else if (char === '[' && pattern[index + 1] === ':') {
      const nameStart = index + 2

      if (nextClose < nameStart) {
        nextClose = pattern.indexOf(']', nameStart)

        if (nextClose < 0) {
          return null
        }
      }

      if (nextClose > nameStart && pattern[nextClose - 1] === ':') {
        const name = pattern.slice(nameStart, nextClose - 1)

        // An unknown class name makes the whole pattern match nothing
        if (!Object.prototype.hasOwnProperty.call(POSIX_CLASSES, name)) {
          return null
        }

        body += POSIX_CLASSES[name]
        index = nextClose
      } else {
        // No `:]` to close it, so the `[` is a plain member and scanning
        //   resumes right after it.
        member = '['
      }
    } else {
      member = char
    }

    if (member !== EMPTY) {
      // An out-of-order range matches nothing in git but is a syntax error
      //   in JavaScript, so `addRange` keeps only its lower bound: git tests
      //   that bound as a plain member before looking at `-`, so `[c-a]`
      //   still matches `c`.
      if (
        pattern[index + 1] === '-'
        && index + 2 < length
        && pattern[index + 2] !== ']'
      ) {
        index += 2
        const to = pattern[index] === ESCAPE
          ? pattern[++ index]
          : pattern[index]
        body += addRange(member, to)
      } else {
        body += addMember(member)
      }
    }

    index ++

    if (pattern[index] === ']') {
      return {
        end: index,
        source: classSource(negated, body)
      }
    }
  }
}

// A NUL can appear in neither a `.gitignore` line nor a path, which makes it
//   the one safe placeholder character.  A literal one in the pattern is
//   held aside all the same, so a collision is impossible by construction.
const PLACEHOLDER = '\u0000'
const REGEX_RESTORE_PLACEHOLDER = new RegExp(
  `${PLACEHOLDER}(\\d+)${PLACEHOLDER}`, 'g'
)

// The one wildcard the chain does not expand for itself is a trailing `*`. How
//   it expands depends on the mode (`regex` vs `checkRegex`), so `_make` is
//   left to do it, and until then the pending wildcard travels as this marker.
//   That is what keeps it apart from a user-escaped literal `\*`: the unescape
//   steps collapse the escaped one to the exact `\*` a wildcard would leave
//   behind, so by the time `_make` runs the two are otherwise the same string
//   and a literal star gets wrongly rewritten into a wildcard. The marker is a
//   private-use character, and `extractBrackets` keeps one that came out of the
//   pattern apart from it, so the only marker `_make` ever turns back into a
//   real wildcard is the one this chain put there itself.
const TRAILING_WILDCARD = '\uE000'

// A trailing "/**" is deferred the same way, because `checkRegex` has to tell
//   it apart from a trailing "/*" (see `checkSourceOf`). For `.ignores()` it
//   still never matches the folder itself (#21).
const TRAILING_DOUBLESTAR = '\uE001'

// The three characters above mean something to the chain that builds the
//   source rather than to the path, so one that came out of the pattern is
//   held aside like a bracket expression instead of going straight out. Being
//   held is what makes it safe: the restore runs after the step that anchors
//   the source, so the character comes back in the middle of the source and
//   not at its end, which is the one place `_make` and `checkSourceOf` look
//   for a marker. Without it a pattern's own character lands where a pending
//   marker sits, and `_make` turns it into a real trailing wildcard.
//
// It is held as a one-member class rather than bare, in both of the branches
//   a reserved character can reach, so that the property can be
//   read off this function alone -- a reserved character never goes out on
//   its own -- rather than depending on where in the chain the restore
//   happens to run. In the expression built here `[x]` matches exactly what
//   `x` matches, none of the three being special to a regular expression or
//   inside a class, so no test can tell the two apart: the class is insurance,
//   and the paragraph above is the reason it is not needed.
const isReserved = char =>
  char === PLACEHOLDER
  || char === TRAILING_WILDCARD
  || char === TRAILING_DOUBLESTAR

// Replace every bracket expression with a placeholder the replacers below
//   leave alone, and translate it separately.
const extractBrackets = pattern => {
  const sources = []
  const hold = source =>
    `${PLACEHOLDER}${sources.push(source) - 1}${PLACEHOLDER}`

  const {length} = pattern
  let out = EMPTY
  let index = 0

  while (index < length) {
    const char = pattern[index]

    if (char === ESCAPE) {
      // > Put a backslash ("\") in front of ... a character to make it literal.
      //                                            (gitignore(5) -> fnmatch(3))
      // A backslash quotes the next character, whatever it is, so `\d` is a
      //   literal `d`, not the regex digit class, and `\?` is a literal `?`,
      //   not a wildcard. Held aside as its literal here, the escape never
      //   reaches the replacers below, which would otherwise let `\d`, `\b`,
      //   `\1`, `\/` keep their regular-expression meaning, and would turn a
      //   `\?` into `[^\/]`.
      //
      // Two escapes are still left for the chain: `\*` (a literal star,
      //   told apart from a wildcard by `TRAILING_WILDCARD` and the wildcard
      //   replacers) and `\ ` (a quoted space, which one pass below rewrites
      //   in bulk -- holding each one aside instead costs more on a pattern
      //   built out of them).
      //
      // A quoted backslash is not among them. The chain doubles every
      //   backslash, then takes the doubling back out again, and a quoted one
      //   standing next to a character the chain also escapes left the two
      //   counts sharing a run, so one of the escapes was lost. Held here as
      //   the literal it means, it never joins that run.
      const escaped = pattern[index + 1]

      if (escaped === SLASH && index + 2 === length) {
        // Git removes a final directory slash before matching. An escape
        //   without a character after that removal makes the pattern invalid.
        out += hold(NEVER_MATCH)
      } else if (
        escaped === '*'
        || escaped === SPACE
      ) {
        out += pattern.slice(index, index + 2)
      } else {
        out += hold(
          REGEX_LITERAL_SPECIAL.test(escaped)
            ? ESCAPE + escaped
            : isReserved(escaped)
              ? `[${escaped}]`
              : escaped
        )
      }

      index += 2
    } else if (isReserved(char)) {
      out += hold(`[${char}]`)
      index ++
    } else if (char === '[') {
      const scanned = scanBracket(pattern, index)

      if (scanned === null) {
        // git gives up on the whole pattern (`WM_ABORT_ALL`), so whatever
        //   follows can not make it match either.
        out += hold(NEVER_MATCH)
        index = length
      } else {
        out += hold(scanned.source)
        index = scanned.end + 1
      }
    } else {
      out += char
      index ++
    }
  }

  return {
    source: out,
    sources
  }
}

// A step of the chain below is normally a `[matcher, replacer]` pair handed
//   to `String.replace`. `DIRECT` marks the ones that are plain string work
//   instead, and take `(source, pattern)`.
//
// Anchoring the two ends is exactly that -- a test of one character and a
//   concatenation -- and putting it through the regular expression engine
//   cost a third of this chain for nothing: 167ns where 10ns does the same
//   job. The two are still steps in the same list, in the same places,
//   because their position in the order is part of what they mean.
const DIRECT = null

// A separator at the beginning or in the middle of a pattern, as opposed to
//   one at the very end.
const REGEX_INNER_SLASH = /\/(?!$)/
const ESCAPED_SLASH = '\\/'
const LEADING_GLOBSTAR = '(?:^|\\/)'
const WILDCARD = '[^\\/]*'
const INNER_GLOBSTAR = '(?:\\/[^\\/]+)*'
const TRAILING_GLOBSTAR_DIR = '(?:\\/[^\\/]+)+'
const TRAILING_ANCHOR = '(?=$|\\/$)'
const PREFIX_ANCHOR = '(?=\\/|$)'
const UNIVERSAL_DIR_SOURCE = '(?:^|\\/)(?=$|\\/$)'
const REGEX_ANY_SLASH = /\//
const DEEP_THRESHOLD = 32
const MAX_ANCESTOR_CACHE_LENGTH = 256
const DEEP_RULES = new WeakMap()
const CHECK_RULES = new WeakMap()

// > If the pattern ends with a slash,
// > it is removed for the purpose of the following description,
// > but it would only find a match with a directory.
// > In other words, foo/ will match a directory foo and paths underneath it,
// > but will not match a regular file or a symbolic link foo
// >  (this is consistent with the way how pathspec works in general in Git).
// '`foo/`' will not match regular file '`foo`' or symbolic link '`foo`'
// -> ignore-rules will not deal with it, because it costs extra `fs.stat` call
//      you could use option `mark: true` with `glob`

// '`foo/`' should not continue with the '`..`'
// The chain that turns one gitignore pattern into a regular expression
//   source, in order. A step is either
//
//   [matcher, replacer]            handed to `String.replace`
//   [matcher, replacer, required]  the same, but skipped outright unless
//                                    `required` appears in the string, which
//                                    the matcher cannot match without
//   [DIRECT, transform]            plain string work, taking (source, pattern)
//
// The `required` character is only ever a shortcut: finding it does not mean
//   the matcher will match, and not finding it means it cannot. It is there
//   because scanning for one character costs a fraction of running a matcher
//   that then finds nothing -- for the wildcard step, whose `[^\\]+`
//   backtracks its way through the whole string before giving up, 11ns
//   against 400ns.
const REPLACERS = [

  // Replace (\ ) with ' '
  // Only a space: an escaped backslash, tab or other whitespace is already
  //   held aside as a literal by `extractBrackets`, and a bare tab must be
  //   left as one, not turned into a space.
  [
    /\\ /g,
    () => SPACE,
    ESCAPE + SPACE
  ],

  // git's wildmatch() reads a run of two or more asterisks as one globstar
  //   whenever the run fills a path segment: it starts the pattern or follows
  //   a `/`, and it ends the pattern or comes before a `/`. A run of two is
  //   already `**`; a longer one is folded into `**` here, so the steps
  //   below only ever have to know `**`.
  // `***/foo` -> `**/foo`, `a/***/b` -> `a/**/b`, `a/***` -> `a/**`
  // git also takes a run beside a literal prefix (`a***/b`) or beside an
  //   escaped slash (`***\/b`) as a globstar, and this does not; the README
  //   lists both, under "A run of asterisks".
  [
    /(^|\/)\*{3,}(?=\/|$)/g,
    (_, start) => `${start}**`,
    '*'
  ],

  // Adjacent globstar segments (`/**/**/`, `**/**`, `a/**/**`) match the
  //   same paths as one, and folding them here ensures any two globstars
  //   below have at least one non-empty path segment between them.
  [
    /(^|\/)(?:\*\*\/)+(?=\*\*(?:\/|$))/g,
    (_, start) => start,
    '**/'
  ],

  // Escape metacharacters
  // which is written down by users but means special for regular expressions.

  // > There are 12 characters with special meanings:
  // > - the backslash \,
  // > - the caret ^,
  // > - the dollar sign $,
  // > - the period or dot .,
  // > - the vertical bar or pipe symbol |,
  // > - the question mark ?,
  // > - the asterisk or star *,
  // > - the plus sign +,
  // > - the opening parenthesis (,
  // > - the closing parenthesis ),
  // > - and the opening square bracket [,
  // > - the opening curly brace {,
  // > These special characters are often called "metacharacters".
  [
    /[\\$.|*+(){^]/g,
    match => `\\${match}`
  ],

  [
    // > a question mark (?) matches a single character
    /(?!\\)\?/g,
    () => '[^/]',
    '?'
  ],

  // leading slash
  [

    // > A leading slash matches the beginning of the pathname.
    // > For example, "/*.c" matches "cat-file.c" but not "mozilla-sha1/sha1.c".
    // A leading slash matches the beginning of the pathname
    /^\//,
    () => '^',
    SLASH
  ],

  // replace special metacharacter slash after the leading slash
  [
    /\//g,
    () => '\\/',
    SLASH
  ],

  [
    // > A leading "**" followed by a slash means match in all directories.
    // > For example, "**/foo" matches file or directory "foo" anywhere,
    // > the same as pattern "foo".
    // > "**/foo/bar" matches file or directory "bar" anywhere that is directly
    // >   under directory "foo".
    // Notice that the '*'s have been replaced as '\\*'
    /^\^*(?:\\\*\\\*\\\/)+/,

    // '**/foo' <-> 'foo'
    () => LEADING_GLOBSTAR,
    '*'
  ],

  // starting
  [
    // there will be no leading '/'
    //   (which has been replaced by section "leading slash")
    // If starts with '**', adding a '^' to the regular expression also works
    DIRECT,
    (source, pattern) => {
      // Nothing to anchor to, or already anchored (`^` or `(?:^|\/)`)
      if (!source || source[0] === '^' || source[0] === '(') {
        return source
      }

      // If has a slash `/` at the beginning or middle
      const anchor = !REGEX_INNER_SLASH.test(pattern)
        // > Prior to 2.22.1
        // > If the pattern does not contain a slash /,
        // >   Git treats it as a shell glob pattern
        // Actually, if there is only a trailing slash,
        //   git also treats it as a shell glob pattern

        // After 2.22.1 (compatible but clearer)
        // > If there is a separator at the beginning or middle (or both)
        // > of the pattern, then the pattern is relative to the directory
        // > level of the particular .gitignore file itself.
        // > Otherwise the pattern may also match at any level below
        // > the .gitignore level.
        ? LEADING_GLOBSTAR

        // > Otherwise, Git treats the pattern as a shell glob suitable for
        // >   consumption by fnmatch(3)
        : '^'

      return anchor + source
    }
  ],

  // two globstars
  [
    // Use lookahead assertions so that we could match more than one `'/**'`
    /\\\/\\\*\\\*(?=\\\/|$)/g,

    // Zero, one or several directories
    // should not use '*', or it will be replaced by the next replacer

    // Check if it is not the last `'/**'`
    (_, index, str) => index + 6 < str.length

      // case: /**/ at the end of the pattern, i.e. a trailing `'/**/'`
      // > A trailing `"/**/"` (a trailing `"/**"` restricted to directories)
      // >   matches everything inside, but it should not match the current
      // >   folder itself, so it requires at least one directory segment.
      // 'a/**/' matches 'a/b/', 'a/x/y/' but not 'a/'
      ? str.slice(index + 6) === '\\/'
        ? TRAILING_GLOBSTAR_DIR

        // case: /**/
        // > A slash followed by two consecutive asterisks then a slash matches
        // >   zero or more directories.
        // > For example, "a/**/b" matches "a/b", "a/x/b", "a/x/y/b" and so on.
        // '/**/'
        : INNER_GLOBSTAR

      // case: /**
      // > A trailing `"/**"` matches everything inside.

      // #21: everything inside but it should not include the current folder,
      //   resolved by `_make`
      : `\\/${TRAILING_DOUBLESTAR}`,
    '*'
  ],

  // normal intermediate wildcards
  [
    // Never replace escaped '*'
    // ignore rule '\*' will match the path '*'

    // 'abc.*/' -> go
    // 'abc.*'  -> skip this rule,
    //    coz trailing single wildcard will be handed by [trailing wildcard]
    /(^|[^\\])(?:\\\*)+(?!$)/g,

    // '*.js' matches '.js'
    // '*.js' doesn't match 'abc'
    // 1. An asterisk "*" matches anything except a slash.
    // 2. Other consecutive asterisks are considered regular asterisks
    //    and collapse into one non-slash wildcard run.
    (_, p1) => p1 + WILDCARD,
    '*'
  ],

  // trailing wildcard, held apart from a literal star
  [
    // The step above leaves a trailing `*` alone, so a single `\*` is all that
    //   can be left at the end here, and what stands in front of it says which
    //   kind it is. A wildcard arrives as the escaper wrote it, `\*` with
    //   nothing before it; a literal arrives as the user's own escape, which
    //   the escaper doubled, and then the star's own -- `\\` and then `\*`.
    //   There is no third case: every backslash still reaching the chain is
    //   one `\*` or `\ ` carries itself, and each is followed by its own
    //   character, so a longer run can never form. This runs while the two
    //   are still distinct, before the unescape steps below collapse the
    //   literal onto the very `\*` a wildcard leaves behind.
    /(^|[^\\])((?:\\\\)*)\\\*$/,

    (match, p1, p2) =>
      p2 === EMPTY
        // A real wildcard: carry it to `_make` as the marker, so the unescape
        //   steps and the trailing-wildcard rewrite can never mistake it for a
        //   literal `\*` (nor the reverse).
        ? p1 + TRAILING_WILDCARD
        // A literal star: leave it exactly as it stands for the unescape steps.
        : match,
    '*'
  ],

  [
    // unescape, revert step 3 except for back slash
    // For example, if a user escape a '\\*',
    // after step 3, the result will be '\\\\\\*'
    /\\\\\\(?=[$.|*+(){^])/g,
    () => ESCAPE,
    ESCAPE + ESCAPE
  ],

  // ending
  [
    // 'js' will not match 'js.'
    // 'ab' will not match 'abc'
    DIRECT,

    // WTF!
    // https://git-scm.com/docs/gitignore
    // changes in [2.22.1](https://git-scm.com/docs/gitignore/2.22.1)
    // which re-fixes #24, #38

    // > If there is a separator at the end of the pattern then the pattern
    // > will only match directories, otherwise the pattern can match both
    // > files and directories.

    // 'js*' will not match 'a.js'
    // 'js/' will not match 'a.js'
    // 'js' will match 'a.js' and 'a.js/'
    source => {
      const last = source[source.length - 1]

      // The pattern is empty, or ends in a pending marker `_make` owns --
      //   the trailing wildcard, or a trailing "/**". A trailing `*` that is
      //   not the marker is a literal star, which anchors like any other
      //   final character.
      if (!last || last === TRAILING_WILDCARD || last === TRAILING_DOUBLESTAR) {
        return source
      }

      return last === SLASH
        // foo/ will not match 'foo'
        ? `${source}$`
        // foo matches 'foo' and 'foo/'
        : `${source}(?=$|\\/$)`
    }
  ]
]

const REGEX_REPLACE_TRAILING_WILDCARD = /(^|\\\/)?\uE000$/
const MODE_IGNORE = 'regex'
const MODE_CHECK_IGNORE = 'checkRegex'
const UNDERSCORE = '_'

const replaceTrailingWildcard = (_, p1) => {
  const prefix = p1
    // '\^':
    // '/*' does not match EMPTY
    // '/*' does not match everything

    // '\\\/':
    // 'abc/*' does not match 'abc/'
    ? `${p1}[^\\/]+`

    // 'a*' matches 'a'
    // 'a*' matches 'aa'
    : WILDCARD

  return `${prefix}(?=$|\\/$)`
}

const REGEX_REPLACE_TRAILING_DOUBLESTAR = /\uE001$/

// 'abc/**' matches everything under 'abc', but not 'abc/' itself (#21):
//   requiring one arbitrary character (line terminators included, #176)
//   after 'abc/' is necessary and sufficient for `.test(path)`.
const replaceTrailingDoublestar = () => '[\\s\\S]'

// The fixed piece between the wildcard at `at` and the next wildcard of the
//   run: the tokens that separate them, joined as they appear in the source.
//   A run never holds two wildcards in a row, so there is always at least one
//   token.
const separatorAfter = (run, at) => {
  let separator = EMPTY

  for (let index = at + 1; index < run.length && !run[index].wildcard; index ++) {
    separator += run[index].single
  }

  return separator
}

const isGlobstar = boundary =>
  boundary === INNER_GLOBSTAR
  || boundary === TRAILING_GLOBSTAR_DIR

const scanClassEnd = (str, start) => {
  const {length} = str
  let end = start + 1

  if (str[end] === '^') {
    end ++
  }

  while (end < length && str[end] !== ']') {
    end += str[end] === ESCAPE
      ? 2
      : 1
  }

  return end + 1
}

const scanGroupEnd = (str, start) => {
  const {length} = str
  let depth = 0
  let end = start

  do {
    const char = str[end]

    if (char === ESCAPE) {
      end += 2
    } else if (char === '[') {
      end = scanClassEnd(str, end)
    } else {
      if (char === '(') {
        depth ++
      } else if (char === ')') {
        depth --
      }

      end ++
    }
  } while (end < length && depth > 0)

  if ('*+?'.indexOf(str[end]) >= 0) {
    end ++
  }

  return end
}

// Where a run of non-slash wildcards is split by fixed pieces --
//   `[^/]*ab[^/]*cd...` -- the engine has many equivalent ways to lay the
//   input across the wildcards, and on input that does not match it works
//   through all of them, so the time grows with the number of wildcards
//   rather than the length of the path. Every wildcard but the last in such a
//   run can be pinned to stop where the piece after it begins, which leaves
//   one way to lay out the input and no rewinding, without changing which
//   paths match: the fixed pieces still bound the count, and the last
//   wildcard still absorbs the rest.
//
// A wildcard is pinned to the whole piece, never to the piece's first
//   character. The pin leaves no way back, so a wildcard that stopped at that
//   first character would hand over wherever the character happens to turn
//   up, including the places the rest of the piece cannot follow -- which is
//   how `f*o/*/*` came to miss `foo/b/c`, the first `o` of `foo` not being
//   the one the `o/` after it needs. Every token of a piece matches exactly
//   one character, so the first place the whole piece fits is the leftmost
//   place it can sit, and whatever is left over goes to the wildcards that
//   follow.
//
// The same holds one level up across path segments (`WM_ABORT_TO_STARSTAR` in
//   git's `wildmatch.c`): between any two quantified globstars -- including a
//   leading `(?:^|\/)` when another quantified globstar follows it -- stands a
//   block of a fixed number of segments, so placing that block at the first
//   segment boundary where it fits leaves the longest remaining suffix for the
//   globstars after it. Every quantified globstar except the last is pinned to
//   stop at that boundary (a trailing `/**` compiles to a quantifier-free
//   `\/[\s\S]` check, so it needs no pin of its own).
//
// The source is read one token at a time -- a wildcard, a single-character
//   piece (a literal, an escape, a class), or a parenthesised group or anchor
//   that ends the run -- so only a genuine wildcard or globstar is touched.
const pinWildcards = source => {
  if (
    source.indexOf(WILDCARD) < 0
    && source.indexOf(INNER_GLOBSTAR) < 0
    && source.indexOf(TRAILING_GLOBSTAR_DIR) < 0
  ) {
    return source
  }

  const tokens = []
  const {length} = source
  let index = 0

  while (index < length) {
    const char = source[index]

    if (source.startsWith(WILDCARD, index)) {
      if (!tokens[tokens.length - 1].wildcard) {
        tokens.push({wildcard: true})
      }

      index += WILDCARD.length
    } else if (char === '[') {
      const end = scanClassEnd(source, index)

      tokens.push({single: source.slice(index, end)})
      index = end
    } else if (char === ESCAPE) {
      const pair = source.slice(index, index + 2)

      tokens.push(
        pair === ESCAPED_SLASH
          ? {boundary: pair}
          : {single: pair}
      )
      index += 2
    } else if (char === '(') {
      const end = scanGroupEnd(source, index)

      tokens.push({boundary: source.slice(index, end)})
      index = end
    } else if (char === '^' || char === '$') {
      tokens.push({boundary: char})
      index ++
    } else {
      tokens.push({single: char})
      index ++
    }
  }

  const parts = []
  const globstars = []
  let run = []

  const flush = () => {
    let piece = EMPTY
    let lastWildcard

    run.forEach((token, at) => {
      if (token.wildcard) {
        lastWildcard = at
      }
    })

    run.forEach((token, at) => {
      if (!token.wildcard) {
        piece += token.single
        return
      }

      // Every wildcard but the last is pinned to the whole piece that
      //   follows it, for the reason set out above this function. The last
      //   one stays as it is and takes up the rest.
      piece += at === lastWildcard
        ? WILDCARD
        : `(?:(?!${separatorAfter(run, at)})[^\\/])*`
    })

    if (piece) {
      parts.push(piece)
    }

    run = []
  }

  tokens.forEach(token => {
    const {boundary} = token

    if (boundary === undefined) {
      run.push(token)
      return
    }

    flush()

    if (isGlobstar(boundary)) {
      globstars.push(parts.length)
    }

    parts.push(boundary)
  })

  flush()

  if (parts[0] === LEADING_GLOBSTAR && globstars.length > 0) {
    const block = parts.slice(1, globstars[0]).join(EMPTY)

    parts[0] = `(?:^\\/*|[^\\/](?=\\/\\/)\\/+)(?:(?!${block}(?=\\/(?!\\/)|$))[^\\/]+\\/)*`
  }

  for (let i = 0; i < globstars.length - 1; i ++) {
    const at = globstars[i]
    const block = parts.slice(at + 1, globstars[i + 1]).join(EMPTY)

    parts[at] = `(?:(?!${block}(?=\\/|$))\\/[^\\/]+)*`
  }

  return parts.join(EMPTY)
}

// @param {pattern}
const makeRegexPrefix = pattern => {
  // `/**` matches every path, as `**` does. The translation below only finds
  //   a globstar beside a slash it keeps, and the leading one is turned into
  //   an anchor, so `/**` would come out as `/*` and match one level only.
  //   Here rather than in `createRule`, so that `checkSourceOf`, which
  //   compiles `/**/` again without its trailing slash, gets it too.
  if (REGEX_ANCHORED_GLOBSTAR.test(pattern)) {
    pattern = '**'
  }

  const {source, sources} = extractBrackets(pattern)

  const replaced = REPLACERS.reduce(
    // A pass whose matcher finds nothing hands back the very string it was
    //   given, so asking first costs a search and saves a rewrite. Ten of the
    //   fifteen passes never fire for a typical .gitignore line, and between
    //   them they were 45% of this chain.
    (prev, [matcher, replacer, required]) => {
      if (matcher === DIRECT) {
        return replacer(prev, pattern)
      }

      if (required !== UNDEFINED && prev.indexOf(required) < 0) {
        return prev
      }

      // A pass whose matcher finds nothing hands back the very string it was
      //   given, so asking first costs a search and saves a rewrite.
      return matcher.test(prev)
        ? prev.replace(matcher, replacer.bind(pattern))
        : prev
    },
    source
  )

  // Most patterns hold no bracket expression at all, and then there is
  //   nothing to put back.
  return sources.length
    ? replaced.replace(
      REGEX_RESTORE_PLACEHOLDER,
      (match, index) => sources[index]
    )
    : replaced
}

// The source a final slash of a pattern compiles to
const SLASH_END = '\\/$'

// `checkRegex` tests a path with a trailing slash, 'abc/', the way
//   `git check-ignore` matches that literal string once the directory itself
//   is known not to be excluded (see `checkIgnore`): a trailing '/' of the
//   pattern is dropped, a basename pattern sees an empty basename, and only a
//   pattern whose last segment is a pending wildcard can match what is left
//   after the final slash -- 'abc/*' and 'abc/**' match 'abc/', and 'abc/**'
//   also matches 'abc/d/' (#77, #169).
//
// The two exceptions: git drops one trailing slash and no more, so what is
//   left can still match the literal path without a wildcard: 'abc//'
//   leaves 'abc/', which has a slash of its own and matches 'abc/' as a
//   whole path, and '/' leaves nothing, which matches every empty basename.
const checkSourceOf = (body, prefix) => {
  if (body[body.length - 1] === SLASH) {
    const rest = body.slice(0, - 1)

    if (!rest) {
      return SLASH_END
    }

    if (rest[rest.length - 1] === SLASH) {
      // The source of 'abc//' ends in the '\/$' of its final slash. Taking
      //   that slash out leaves the source of 'abc/' as a path, anchored as
      //   the whole pattern is ('//' leaves '^$', which matches no 'dir/').
      //   The one other ending is the `NEVER_MATCH` of a bracket expression
      //   git gives up on, unterminated or naming an unknown class, which
      //   makes the whole pattern match nothing.
      const trimmed = prefix.slice(0, - SLASH_END.length)

      return prefix.endsWith(SLASH_END) && trimmed !== '^'
        ? `${trimmed}$`
        : NEVER_MATCH
    }

    prefix = makeRegexPrefix(rest)
  }

  const head = prefix.slice(0, - 1)
  const last = prefix[prefix.length - 1]

  return last === TRAILING_WILDCARD && head !== '^'
    ? `${head}$`
    : last === TRAILING_DOUBLESTAR
      ? head
      : NEVER_MATCH
}

// A trailing slash does not stop a pattern being basename-only: it restricts
//   the match to a directory, it does not let the pattern reach across one.
//   A leading globstar chain (`**/`, `/***/`, `**/**/`) leaves the same
//   single-segment match at any depth too.
const matchesBasename = body => {
  const first = body.charCodeAt(0)

  if (first === STAR_CODE || first === SLASH_CODE) {
    body = body.replace(REGEX_LEADING_GLOBSTAR_PREFIX, EMPTY)
  }

  const index = body.indexOf(SLASH)

  return index < 0 || index === body.length - 1
}

// The last `count` segments of a clean path of at least `count` segments,
//   keeping the separator before them when there is one.
const tailOf = (path, count) => {
  const end = path.length - 1
  let pos = path.charCodeAt(end) === SLASH_CODE
    ? end - 1
    : end

  for (let step = 1; step < count; step ++) {
    pos = path.lastIndexOf(SLASH, pos) - 1
  }

  const slash = path.lastIndexOf(SLASH, pos)

  return slash < 0
    ? path
    : path.slice(slash)
}

const countSlashesBefore = (path, limit) => {
  let count = 0

  for (let index = 0; index < limit; index ++) {
    if (path.charCodeAt(index) === SLASH_CODE) {
      count ++
    }
  }

  return count
}
// The last segment of a path, keeping a trailing slash, because a pattern that
//   ends in one matches only a directory.
// 'a/b/c.js' -> 'c.js';  'a/b/' -> 'b/';  'c.js' -> 'c.js' (no copy made)
const basenameOf = path => {
  const end = path.length - 1

  if (!end) {
    return path
  }

  const index = path.lastIndexOf(
    SLASH,
    path[end] === SLASH
      ? end - 1
      : end
  )

  return index < 0
    ? path
    : path.slice(index + 1)
}

// The parent directory of a path, with its trailing separator, or EMPTY when
//   the path has none.
// 'a/b/c' -> 'a/b/';  'a/b/' -> 'a/';  'a' -> EMPTY;  'a/' -> EMPTY
//
// A path holding an empty segment has to be taken apart, because its
//   ancestors are not prefixes of it: the parent of 'a//b' is 'a/', not
//   'a//', and the parent of '/a/' is nothing at all. Both shapes reach here
//   -- 'a//b' is accepted outright, and `checkIgnore` does not put the path
//   it is given through the relative-path check.
//
// Every other path is a prefix of itself, and cutting one costs a fraction of
//   splitting it into an array and joining that back at every level: 73ns
//   against 207ns.
const parentOf = path => {
  if (
    path.charCodeAt(0) === SLASH_CODE
    || path.indexOf(DOUBLE_SLASH) >= 0
  ) {
    const slices = path.split(SLASH).filter(Boolean)

    slices.pop()

    return slices.length
      ? slices.join(SLASH) + SLASH
      : EMPTY
  }

  const end = path.length - 1

  // Look back from before a trailing separator, since that one belongs to the
  //   path itself.
  //
  // A negative place to start would be a trap here: `lastIndexOf` clamps one
  //   to 0 and searches there rather than reporting no match, so '/' would
  //   come back as its own parent and the walk would never end. It cannot
  //   happen -- that is the only path short enough to produce one, and the
  //   test above has already sent it the other way.
  const cut = path.lastIndexOf(
    SLASH,
    path.charCodeAt(end) === SLASH_CODE
      ? end - 1
      : end
  )

  return cut < 0
    ? EMPTY
    : path.slice(0, cut + 1)
}

// Once `parentOf` has produced a non-empty ancestor, it is already normalized:
//   no leading '/', no '//', at least two characters long, and ending in '/'.
//   Stepping further up only needs to cut before the previous '/', without
//   rescanning the whole prefix for '//' at every level.
const parentDirOf = dir => {
  const cut = dir.lastIndexOf(SLASH, dir.length - 2)

  return cut < 0
    ? EMPTY
    : dir.slice(0, cut + 1)
}

const isString = subject => typeof subject === 'string'

// Blank lines, comments and trailing lone backslashes are told by
//   `createRule`, once the pattern is normalized.
const checkPattern = pattern => pattern
  && isString(pattern)

// Git drops one CR before each LF, and one at the end of a final line that
//   has no LF after it.
const splitPattern = pattern => (
  pattern[pattern.length - 1] === '\r'
    ? pattern.slice(0, - 1)
    : pattern
)
.split(REGEX_SPLITALL_CRLF)
.filter(Boolean)

class IgnoreRule {
  constructor (
    pattern,
    mark,
    body,
    ignoreCase,
    negative,
    prefix
  ) {
    this.pattern = pattern
    this.mark = mark
    this.negative = negative

    define(this, 'body', body)
    define(this, 'ignoreCase', ignoreCase)
    define(this, 'regexPrefix', prefix)
  }

  // Worked out on first use and kept behind an own property, the way `regex`
  //   caches itself in `_regex`. Deciding it in the constructor instead would
  //   add a fourth `defineProperty` to every rule ever built, which cost 4% of
  //   every compile -- including the compiles of rules that are never matched
  //   against anything.
  get _basenameOnly () {
    return define(this, '_basenameOnly', matchesBasename(this.body))
  }

  get regex () {
    const key = UNDERSCORE + MODE_IGNORE

    if (this[key]) {
      return this[key]
    }

    return this._make(MODE_IGNORE, key)
  }

  get checkRegex () {
    const key = UNDERSCORE + MODE_CHECK_IGNORE

    if (this[key]) {
      return this[key]
    }

    return this._make(MODE_CHECK_IGNORE, key)
  }

  _make (mode, key) {
    const str = pinWildcards(
      mode === MODE_IGNORE
        ? this.regexPrefix
        .replace(REGEX_REPLACE_TRAILING_WILDCARD, replaceTrailingWildcard)
        .replace(REGEX_REPLACE_TRAILING_DOUBLESTAR, replaceTrailingDoublestar)
        : checkSourceOf(this.body, this.regexPrefix)
    )

    const regex = this.ignoreCase
      ? new RegExp(str, 'i')
      : new RegExp(str)

    return define(this, key, regex)
  }
}

const asciiLower = str => {
  let out = EMPTY

  for (let i = 0; i < str.length; i ++) {
    const code = str.charCodeAt(i)

    out += code >= 65 && code <= 90
      ? String.fromCharCode(code + 32)
      : str[i]
  }

  return out
}

const isAlphaNumericCode = code =>
  code >= 48 && code <= 57
  || code >= 65 && code <= 90
  || code >= 97 && code <= 122

const scanRegex = (regex, ignoreCase, needleSource) => {
  const {source} = regex
  const {length} = source
  let index = 0
  let minSlashes = 0
  let lastInnerEnd = 0
  let tailSlashes = 0
  let hasTrailingGlobDir = false

  while (index < length) {
    const char = source[index]

    if (char === '(') {
      const end = scanGroupEnd(source, index)
      const group = source.slice(index, end)

      if (group === INNER_GLOBSTAR) {
        lastInnerEnd = end
        tailSlashes = 0
      } else if (group === TRAILING_GLOBSTAR_DIR) {
        minSlashes ++
        hasTrailingGlobDir = true
      }

      index = end
    } else if (char === '[') {
      index = scanClassEnd(source, index)
    } else if (char === ESCAPE) {
      if (
        source[index + 1] === SLASH
        && index + 2 < length
        && source[index + 2] !== '$'
      ) {
        minSlashes ++

        if (lastInnerEnd) {
          tailSlashes ++
        }
      }

      index += 2
    } else {
      index ++
    }
  }

  let needle = EMPTY
  let run = EMPTY
  let best = EMPTY
  let aborted = false
  let nIndex = 0
  const nLength = needleSource.length

  while (nIndex < nLength) {
    const char = needleSource[nIndex]

    if (char === '(') {
      if (run.length > best.length) {
        best = run
      }

      run = EMPTY
      nIndex = scanGroupEnd(needleSource, nIndex)
    } else if (char === '[') {
      if (run.length > best.length) {
        best = run
      }

      run = EMPTY

      let end = scanClassEnd(needleSource, nIndex)

      if ('*+?'.indexOf(needleSource[end]) >= 0) {
        end ++
      }

      nIndex = end
    } else if (char === '^' || char === '$') {
      if (run.length > best.length) {
        best = run
      }

      run = EMPTY
      nIndex ++
    } else if (char === ESCAPE) {
      const escaped = needleSource[nIndex + 1]

      if (isAlphaNumericCode(escaped.charCodeAt(0))) {
        aborted = true
        break
      }

      run += escaped
      nIndex += 2
    } else {
      if (char.charCodeAt(0) < 128) {
        run += char
      } else {
        if (run.length > best.length) {
          best = run
        }

        run = EMPTY
      }

      nIndex ++
    }
  }

  if (!aborted) {
    if (run.length > best.length) {
      best = run
    }

    if (best.length >= 2) {
      needle = ignoreCase
        ? asciiLower(best)
        : best
    }
  }

  let tailSegs = 0
  let tailRegex = regex
  let hasTailSource = false
  const endAnchored = source.endsWith(TRAILING_ANCHOR)
    || source[length - 1] === '$'

  if (endAnchored) {
    if (lastInnerEnd && tailSlashes > 0) {
      const tailSource = `^${source.slice(lastInnerEnd)}`

      tailSegs = tailSlashes
      hasTailSource = true
      tailRegex = ignoreCase
        ? new RegExp(tailSource, 'i')
        : new RegExp(tailSource)
    } else if (
      !hasTrailingGlobDir
      && source.startsWith(LEADING_GLOBSTAR)
      && minSlashes > 0
    ) {
      tailSegs = minSlashes + 1
    }
  }

  return {
    needle,
    minSlashes,
    tailSegs,
    tailRegex,
    hasTailSource
  }
}

// Metadata for deep-path pruning is kept in WeakMaps rather than on
//   `IgnoreRule`, so that `IgnoreRule` keeps a single V8 hidden class for the
//   hot rule scan in `RuleManager#test`.
const getDeepRule = rule => {
  const cached = DEEP_RULES.get(rule)

  if (cached) {
    return cached
  }

  const {regex, ignoreCase} = rule
  const {source} = regex
  const universalDir = source === UNIVERSAL_DIR_SOURCE

  let prefixRegex = regex

  if (universalDir) {
    prefixRegex = REGEX_ANY_SLASH
  } else {
    const prefixSource = source.endsWith(TRAILING_ANCHOR)
      ? source.slice(0, - TRAILING_ANCHOR.length) + PREFIX_ANCHOR
      : source[source.length - 1] === '$'
        ? source.slice(0, - 1)
        : EMPTY

    if (prefixSource) {
      prefixRegex = ignoreCase
        ? new RegExp(prefixSource, 'i')
        : new RegExp(prefixSource)
    }
  }

  const scanned = scanRegex(
    regex,
    ignoreCase,
    universalDir ? EMPTY : prefixRegex.source
  )

  const info = {
    rule,
    universalDir,
    prefixRegex,
    needle: scanned.needle,
    minSlashes: scanned.minSlashes,
    tailSegs: scanned.tailSegs,
    tailRegex: scanned.tailRegex,
    hasTailSource: scanned.hasTailSource
  }

  DEEP_RULES.set(rule, info)

  return info
}

const getCheckRule = rule => {
  const cached = CHECK_RULES.get(rule)

  if (cached) {
    return cached
  }

  const {checkRegex, ignoreCase} = rule
  const info = scanRegex(checkRegex, ignoreCase, checkRegex.source)

  CHECK_RULES.set(rule, info)

  return info
}

const hasTrailingBackslash = str => {
  let count = 0

  while (str[str.length - count - 1] === ESCAPE) {
    count ++
  }

  return count % 2 === 1
}

// Read a line the way git does: when `stripLineEnd` is set (an unsplit array
//   or object pattern), drop any trailing blank lines along with the LF
//   before each and at most one CR at the end of the line; then trim trailing
//   spaces in the same backward pass. Git trims spaces only, and a space
//   escaped by an odd run of backslashes stays, unescaped, as the last one.
// Scanned from the end: a regular expression can only try each start in
//   turn, which is quadratic over a long run of spaces or backslashes.
// 'a  ' -> 'a';  'a\ ' -> 'a ';  'a\\ ' -> 'a\\';  'a\t' -> 'a\t'
// 'a\r\n' -> 'a';  'a\r\r' -> 'a\r';  'a\n\r' -> 'a'
const trimEnd = (body, stripLineEnd) => {
  let lineEnd = body.length
  let end

  for (;;) {
    if (stripLineEnd && body[lineEnd - 1] === '\r') {
      lineEnd --
    }

    end = lineEnd

    while (body[end - 1] === SPACE) {
      end --
    }

    if (!stripLineEnd || body[end - 1] !== '\n') {
      break
    }

    lineEnd = end - 1
  }

  if (end === lineEnd) {
    return body.slice(0, lineEnd)
  }

  let backslashes = 0

  while (body[end - backslashes - 1] === ESCAPE) {
    backslashes ++
  }

  return backslashes % 2
    ? body.slice(0, end - 1) + SPACE
    : body.slice(0, end)
}

const createRule = (
  pattern,
  mark,
  ignoreCase,
  stripLineEnd,
  stripBOM
) => {
  // Git drops a BOM before it reads the first line, so before anything else.
  let body = stripBOM && pattern[0] === BOM
    ? pattern.slice(1)
    : pattern

  // > A line starting with # serves as a comment.
  if (body[0] === '#') {
    return
  }

  let negative = false

  // > An optional prefix "!" which negates the pattern;
  if (body[0] === '!') {
    negative = true
    body = body.slice(1)
  }

  // Normalize the body before checking which slashes anchor the pattern.
  //   Otherwise `bar/ ` is mistaken for a pattern containing an inner slash.
  //   A line from `splitPattern` has already lost its line ending, so only a
  //   trailing space remains to trim there.
  const last = body[body.length - 1]

  if (
    last === SPACE
    || stripLineEnd && (last === '\r' || last === '\n')
  ) {
    body = trimEnd(body, stripLineEnd)
  }

  // > A blank line matches no files, so it can serve as a separator for
  // >   readability.
  // Nor does a lone "!", a pattern ending on an unpaired backslash, or
  //   anything else left empty here: an empty pattern would compile to a
  //   regex matching every path.
  if (!body || hasTrailingBackslash(body)) {
    return
  }

  body = body
  // > Put a backslash ("\") in front of the first "!" for patterns that
  // >   begin with a literal "!", for example, `"\!important!.txt"`.
  .replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION, '!')
  // > Put a backslash ("\") in front of the first hash for patterns that
  // >   begin with a hash.
  .replace(REGEX_REPLACE_LEADING_EXCAPED_HASH, '#')

  const regexPrefix = makeRegexPrefix(body)

  return new IgnoreRule(
    pattern,
    mark,
    body,
    ignoreCase,
    negative,
    regexPrefix
  )
}

// Shared scratch state for `_t` and `testDeep`, which are synchronous and
//   non-reentrant: walking ancestors in a loop keeps deep paths off the
//   JavaScript call stack without allocating an array on every uncached lookup.
const ANCESTORS = []
let lastDeepDirLength = 0

const clearAncestors = depth => {
  while (depth > 0) {
    ANCESTORS[-- depth] = UNDEFINED
  }
}

class RuleManager {
  constructor (ignoreCase) {
    this._ignoreCase = ignoreCase
    this._rules = []

    // How many of the rules git would tag `EXC_FLAG_NODIR`.
    //
    // The scan uses it to decide, once for the whole set, whether handing
    //   those rules the basename is worth what it costs the others. The
    //   shortcut saves a full-path scan on every rule it applies to and costs
    //   a check on every rule it does not, so a set where almost nothing is
    //   basename-only comes out behind -- a 955 pattern set with 44 of them
    //   measured 19% slower with the shortcut always on.
    //
    // Deciding this by measurement rather than by meaning is safe: a
    //   basename-only pattern gives the very same answer against the whole
    //   path, it just takes longer to say so. The choice can only change how
    //   fast the scan runs, never what it returns.
    this._basenameCount = 0
  }

  _add (pattern, index) {
    // #32
    if (pattern && pattern[KEY_IGNORE]) {
      const rules = pattern._rules._rules
      const count = pattern._rules._basenameCount

      this._rules = this._rules.concat(rules)

      if (typeof count === 'number' && count >= 0) {
        this._basenameCount += count
      } else {
        for (let i = 0; i < rules.length; i ++) {
          if (matchesBasename(rules[i].body)) {
            this._basenameCount ++
          }
        }
      }

      this._added = true
      return
    }

    const isStr = isString(pattern)
    const raw = isStr
      ? pattern
      : pattern.pattern

    const rule = checkPattern(raw)
      && createRule(
        raw,
        isStr ? UNDEFINED : pattern.mark,
        this._ignoreCase,
        !this._split,
        this._stripBOM && !index
      )

    if (rule) {
      this._added = true
      this._rules.push(rule)

      // Deliberately not `rule._basenameOnly`: reading that would materialise
      //   the rule's own copy, and the whole point of leaving it lazy is that
      //   a rule which is compiled and never matched never pays for it.
      if (matchesBasename(rule.body)) {
        this._basenameCount ++
      }
    }
  }

  // @param {Array<string> | string | Ignore} pattern
  add (pattern) {
    this._added = false
    this._split = isString(pattern)
    this._stripBOM = !this._split || pattern[0] === BOM

    makeArray(
      this._split
        ? splitPattern(pattern)
        : pattern
    ).forEach(this._add, this)

    if (this._added) {
      this._literalRules = UNDEFINED
    }

    return this._added
  }

  // Match the literal 'abc/' for `checkIgnore`, last rule wins. Only a rule
  //   that, without its trailing slash, ends in an unescaped wildcard or a
  //   slash, or is empty, can match it (see `checkSourceOf`), so the rest are
  //   left out once, rather than tested for every path.
  testLiteral (path) {
    const rules = this._literalRules || (
      this._literalRules = this._rules.filter(
        rule => {
          const {body} = rule
          const last = body[body.length - (
            body[body.length - 1] === SLASH ? 2 : 1
          )]

          return (last === '*' || last === SLASH || last === UNDEFINED)
          && rule.checkRegex.source !== NEVER_MATCH
        }
      )
    )

    if (!rules.length) {
      return {
        ignored: false,
        unignored: false
      }
    }

    const deep = path.length > SHORTCUT_PATH_LENGTH
    const clean = deep
      && path.charCodeAt(0) !== SLASH_CODE
      && path.indexOf(DOUBLE_SLASH) < 0
    const totalSegs = clean
      ? countSlashesBefore(path, path.length - 1) + 1
      : 0

    let lowerPath
    let ignored = false
    let unignored = false
    let matchedRule

    for (let index = rules.length - 1; index >= 0; index --) {
      const rule = rules[index]
      let matched

      if (deep) {
        const info = getCheckRule(rule)
        const hay = info.needle && rule.ignoreCase
          ? lowerPath || (lowerPath = asciiLower(path))
          : path

        if (
          clean && totalSegs <= info.minSlashes
          || info.needle && hay.indexOf(info.needle) < 0
        ) {
          matched = false
        } else if (clean && info.tailSegs) {
          const tail = tailOf(path, info.tailSegs)

          matched = info.tailRegex.test(tail)
            && (!info.hasTailSource || rule.checkRegex.test(path))
        } else {
          matched = rule.checkRegex.test(path)
        }
      } else {
        matched = rule.checkRegex.test(path)
      }

      if (matched) {
        ignored = !rule.negative
        unignored = rule.negative
        matchedRule = rule.negative
          ? UNDEFINED
          : rule
        break
      }
    }

    const ret = {
      ignored,
      unignored
    }

    if (matchedRule) {
      ret.rule = matchedRule
    }

    return ret
  }

  // Test one single path without recursively checking parent directories
  //
  // - mode `string` either `MODE_IGNORE` or `MODE_CHECK_IGNORE`

  // @returns {TestResult}
  test (path, mode) {
    // Most of a .gitignore is patterns with no slash in them, and running
    //   those against the whole path makes the regular expression engine walk
    //   every directory name on the way to the only segment that could match.
    //   Handing them the basename instead is what git does, and it is where
    //   the time in a directory walk goes: the rule scan was two thirds of it.
    const rules = this._rules
    const {length} = rules

    const shortcut = this._basenameCount * 2 >= length
      || path.length > SHORTCUT_PATH_LENGTH && this._basenameCount > 0

    const basename = shortcut
      ? basenameOf(path)
      : path

    // The last rule to match decides, as in git, and it is the rule
    //   `git check-ignore -v` reports, so the scan runs from the end and stops
    //   at the first match.
    // A plain loop rather than `forEach`, so that `path`, `basename` and
    //   `shortcut` are locals. As a callback they became closure variables,
    //   and reaching for one of those once per rule cost 10% of a scan over a
    //   large rule set -- more than the shortcut they were there to serve.
    for (let index = length - 1; index >= 0; index --) {
      const rule = rules[index]

      if (rule[mode].test(
        shortcut && rule._basenameOnly
          ? basename
          : path
      )) {
        const {negative} = rule

        const ret = {
          ignored: !negative,
          unignored: negative
        }

        if (!negative) {
          ret.rule = rule
        }

        return ret
      }
    }

    return {
      ignored: false,
      unignored: false
    }
  }

  // Evaluate a deep chain of uncached prefixes (`ANCESTORS[depth - 1 .. 0]`
  //   followed by `path`) without re-scanning rules that never match anywhere
  //   along `path`, or re-walking leading segments before a fixed-length
  //   globstar-free tail.
  testDeep (path, depth, cache) {
    lastDeepDirLength = 0
    const rules = this._rules
    const {length} = rules
    const clean = path.charCodeAt(0) !== SLASH_CODE
      && path.indexOf(DOUBLE_SLASH) < 0
    const carrier = clean
      ? path
      : ANCESTORS[0]
    const active = []
    let lowerCarrier

    for (let index = length - 1; index >= 0; index --) {
      const rule = rules[index]
      const info = getDeepRule(rule)
      const hay = info.needle && rule.ignoreCase
        ? lowerCarrier || (lowerCarrier = asciiLower(carrier))
        : carrier
      const match = (!info.needle || hay.indexOf(info.needle) >= 0)
        && info.prefixRegex.exec(carrier)

      if (match) {
        const at = match.index
        const startSeg = info.universalDir
          ? 0
          : countSlashesBefore(carrier, at) + (
            carrier.charCodeAt(at) === SLASH_CODE ? 1 : 0
          )

        active.push({
          info,
          minSegs: startSeg + info.minSlashes + 1
        })
      }
    }

    const activeLength = active.length
    const shortcut = this._basenameCount > 0
    const first = ANCESTORS[depth - 1]
    let segs = countSlashesBefore(first, first.length - 1) + 1
    let parent

    const matchTarget = target => {
      const basename = shortcut
        ? basenameOf(target)
        : target

      for (let i = 0; i < activeLength; i ++) {
        const {info, minSegs} = active[i]

        if (segs >= minSegs) {
          const {rule} = info
          let hit

          if (shortcut && rule._basenameOnly) {
            hit = rule.regex.test(basename)
          } else if (info.tailSegs) {
            const tail = tailOf(target, info.tailSegs)

            hit = info.tailRegex.test(tail)
              && (!info.hasTailSource || rule.regex.test(target))
          } else {
            hit = rule.regex.test(target)
          }

          if (hit) {
            const {negative} = rule
            const ret = {
              ignored: !negative,
              unignored: negative
            }

            if (!negative) {
              ret.rule = rule
            }

            return ret
          }
        }
      }

      return {
        ignored: false,
        unignored: false
      }
    }

    while (depth > 0) {
      const ancestor = ANCESTORS[-- depth]
      ANCESTORS[depth] = UNDEFINED
      parent = matchTarget(ancestor)

      if (ancestor.length <= MAX_ANCESTOR_CACHE_LENGTH) {
        cache[ancestor] = parent
      } else if (parent.ignored) {
        cache[ancestor] = parent
        lastDeepDirLength = ancestor.length
      }

      if (parent.ignored) {
        clearAncestors(depth)
        break
      }

      segs ++
    }

    return cache[path] = parent.ignored
      ? parent
      : clean
        ? matchTarget(path)
        : this.test(path, MODE_IGNORE)
  }
}

const throwError = (message, Ctor) => {
  throw new Ctor(message)
}

const checkPath = (path, originalPath, doThrow) => {
  if (!isString(path)) {
    return doThrow(
      `path must be a string, but got \`${originalPath}\``,
      TypeError
    )
  }

  // We don't know if we should ignore EMPTY, so throw
  if (!path) {
    return doThrow(`path must not be empty`, TypeError)
  }

  // Check if it is a relative path
  if (checkPath.isNotRelative(path)) {
    const r = '`path.relative()`d'
    return doThrow(
      `path should be a ${r} string, but got "${originalPath}"`,
      RangeError
    )
  }

  return true
}

// > pathname should be a `path.relative()`d one
//
// The same thing `REGEX_TEST_INVALID_PATH` says, spelled out: a path is not
//   relative if it begins with a separator, or with `./` or `../`, or is
//   nothing but `.` or `..`. Every match is decided by the first three
//   characters, and this runs on every path handed to the library -- where it
//   was 55% of a cached lookup, more than the cache lookup itself.
const isNotRelative = path => {
  const first = path.charCodeAt(0)

  if (first === SLASH_CODE) {
    return true
  }

  if (first !== DOT_CODE) {
    return false
  }

  // '.'
  if (path.length === 1) {
    return true
  }

  const second = path.charCodeAt(1)

  // './'
  if (second === SLASH_CODE) {
    return true
  }

  if (second !== DOT_CODE) {
    return false
  }

  // '..' or '../'
  return path.length === 2 || path.charCodeAt(2) === SLASH_CODE
}

checkPath.isNotRelative = isNotRelative

// On windows, the following function will be replaced
/* istanbul ignore next */
checkPath.convert = p => p


const convertPath = target =>
  isString(target) && checkPath.convert(target)


class Ignore {
  constructor ({
    ignorecase = true,
    ignoreCase = ignorecase,
    allowRelativePaths = false
  } = {}) {
    define(this, KEY_IGNORE, true)

    this._rules = new RuleManager(ignoreCase)
    this._strictPathCheck = !allowRelativePaths
    this._initCache()
  }

  _initCache () {
    // A cache for the result of `.ignores()`
    this._ignoreCache = Object.create(null)

    // A cache for the result of `.test()`
    this._testCache = Object.create(null)

    // A cache for the directory result of `.checkIgnore()`
    this._checkCache = Object.create(null)

    // Length of the longest directory key ('.../') currently held in
    //   `_ignoreCache` or `_testCache`, so `_t` does not hash uncached
    //   `SlicedString` ancestors longer than anything stored there.
    this._maxDirLength = MAX_ANCESTOR_CACHE_LENGTH
  }

  add (pattern) {
    if (this._rules.add(pattern)) {
      // Some rules have just added to the ignore,
      //   making the behavior changed,
      //   so we need to re-initialize the result cache
      this._initCache()
    }

    return this
  }

  // legacy
  addPattern (pattern) {
    return this.add(pattern)
  }

  // @returns {TestResult}
  _test (originalPath, cache, path) {
    checkPath(
      path,
      originalPath,
      this._strictPathCheck
        ? throwError
        : RETURN_FALSE
    )

    return path
      ? this._t(path, cache)
      : {
        ignored: false,
        unignored: false
      }
  }

  checkIgnore (target) {
    // A Windows path is converted first, so that a directory given with a
    //   trailing separator, `\` or `/`, is told the same way
    const path = convertPath(target)

    // If the path does not end with a slash, `.ignores()` is much equivalent
    //   to `git check-ignore`
    if (!path || path.charCodeAt(path.length - 1) !== SLASH_CODE) {
      return this._test(target, this._testCache, path)
    }

    const cached = this._checkCache[path]

    if (cached) {
      return cached
    }

    // Like `git check-ignore`: a directory excluded by itself or by an
    //   ancestor settles it, and only then is the literal 'abc/' matched
    //   against the rules (see `checkSourceOf`).
    const dir = this._t(path, this._testCache)

    if (dir.ignored) {
      return this._checkCache[path] = dir
    }

    const literal = this._rules.testLiteral(path)

    return this._checkCache[path] = literal.ignored || literal.unignored
      ? literal
      : dir
  }

  _t (
    // The path to be tested
    path,

    // The cache for the result of a certain checking
    cache
  ) {
    // Every cached result is an object, so one read both tells a hit and
    //   fetches it, where `in` and then a read hashed the path twice.
    const cached = cache[path]

    if (cached) {
      return cached
    }

    const maxDirLength = this._maxDirLength
    let parentPath = parentOf(path)
    let parent
    let depth = 0

    while (parentPath) {
      if (parentPath.length <= maxDirLength) {
        parent = cache[parentPath]

        if (parent) {
          break
        }
      }

      ANCESTORS[depth ++] = parentPath
      parentPath = parentDirOf(parentPath)
    }

    let result

    if (!(parent && parent.ignored) && depth >= DEEP_THRESHOLD) {
      result = this._rules.testDeep(path, depth, cache)
      this._maxDirLength = Math.max(this._maxDirLength, lastDeepDirLength)
    } else {
      while (depth > 0) {
        const ancestor = ANCESTORS[-- depth]
        ANCESTORS[depth] = UNDEFINED

        if (parent && parent.ignored) {
          if (ancestor.length > MAX_ANCESTOR_CACHE_LENGTH) {
            clearAncestors(depth)
            break
          }

          cache[ancestor] = parent
        } else {
          parent = this._rules.test(ancestor, MODE_IGNORE)

          if (ancestor.length <= MAX_ANCESTOR_CACHE_LENGTH) {
            cache[ancestor] = parent
          } else if (parent.ignored) {
            cache[ancestor] = parent
            this._maxDirLength = Math.max(this._maxDirLength, ancestor.length)
          }
        }
      }

      result = cache[path] = parent && parent.ignored
        // > It is not possible to re-include a file if a parent directory of
        // >   that file is excluded.
        ? parent
        : this._rules.test(path, MODE_IGNORE)
    }

    if (
      path.length > this._maxDirLength
      && path.charCodeAt(path.length - 1) === SLASH_CODE
    ) {
      this._maxDirLength = path.length
    }

    return result
  }

  ignores (path) {
    return this._test(path, this._ignoreCache, convertPath(path)).ignored
  }

  createFilter () {
    return path => !this.ignores(path)
  }

  filter (paths) {
    return makeArray(paths).filter(this.createFilter())
  }

  // @returns {TestResult}
  test (path) {
    return this._test(path, this._testCache, convertPath(path))
  }
}

const factory = options => new Ignore(options)

const isPathValid = path =>
  checkPath(convertPath(path), path, RETURN_FALSE)

/* istanbul ignore next */
const setupWindows = () => {
  /* eslint no-control-regex: "off" */
  const makePosix = str => /^\\\\\?\\/.test(str)
  || /["<>|\u0000-\u001F]+/u.test(str)
    ? str
    : str.replace(/\\/g, '/')

  checkPath.convert = makePosix

  // 'C:\\foo'     <- 'C:\\foo' has been converted to 'C:/'
  // 'd:\\foo'
  // 'C:foo'       <- drive-relative path
  // '\\\\?\\C:\\' <- extended-length or control-char path left with '\\'
  const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^(?:[a-z]:|\\|\.\\|\.\.\\)/i
  checkPath.isNotRelative = path =>
    REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path)
    || isNotRelative(path)
}


// Windows
// --------------------------------------------------------------
/* istanbul ignore next */
if (
  // Detect `process` so that it can run in browsers.
  typeof process !== 'undefined'
  && process.platform === 'win32'
) {
  setupWindows()
}

// COMMONJS_EXPORTS ////////////////////////////////////////////////////////////

module.exports = factory

// Although it is an anti-pattern,
//   it is still widely misused by a lot of libraries in github
// Ref: https://github.com/search?q=ignore.default%28%29&type=code
factory.default = factory

module.exports.isPathValid = isPathValid

// For testing purposes
define(module.exports, Symbol.for('setupWindows'), setupWindows)


/***/ })

};
