//! Seeded school classes whose truth is known. Model-written without sight of the rules that
//! it tests. Tables are strings of choices separated by `|`; a repeated choice is likelier.

pub struct MadeUp {
    pub roster: String,
    pub members: usize,
    pub files: Vec<MadeFile>,
    pub discover: bool,
    pub excluded: Vec<String>,
    pub patterns: Vec<String>,
}

pub struct MadeFile {
    pub path: String,
    pub author: Option<usize>, // in roster order; None for the teacher or a stranger
    pub holds: Holds,
    /// The path points at a member and has nothing of its real author: nobody could know better.
    pub bears_only_anothers_keys: bool,
}

pub enum Holds {
    Solution(u32),
    OtherProblem,
    NoProgram,
}

const FAMILIES: &str = "김 kim gim|김 kim gim|이 lee yi|박 park bak|최 choi choe|정 jung jeong|\
    남궁 namgung namkoong";
const GIVENS: &str = "민수 min-su min-soo|민서 min-seo min-suh|민 min meen|민준 min-jun min-joon|\
    지우 ji-u ji-woo|지윤 ji-yun ji-yoon|서연 seo-yeon suh-yun|현 hyeon hyun|준 jun joon|\
    현우 hyeon-u hyun-woo|하늘 ha-neul ha-nul|영희 yeong-hui young-hee|수정 su-jeong soo-jung";
const ACCOUNTS: &str = "main|snake|test|boj|kim|min|final|week3|dev|gold|python|src|coder3190|jun";
const LABELS: &str = "{name}|{name}|{name}|{no}|{no}|{acct}|{acct}|{no}_{name}|{name}({no})|\
    {no}{name}|{name}_{acct}|2학년 3반 {name}|{name}학생|{name}님|{name}과제|컴공{name}|{given}|\
    {family} {given}|{F}{G}|{G}_{F}|{F} {G-}|{G-}.{F}|s{no}|{tail}_{name}|{tail}|{initials}";
/// `@` is the label, `$` the stem and `#` the extension.
const LAYOUTS: &str = "@.#|@.#|@_$.#|$_@.#|@뱀.#|@/$.#|@/$.#|@/week3/$.#|week3/@/$.#|3주차/@.#|\
    2026-03-05/@.#|20260305/@/$.#|260305_@.#|3190/@.#|@/백준/Gold/3190.\u{2005}뱀/뱀.#|\
    1조/@/$.#|team2/@_$.#|@/3190/src/$.#|늦은 제출/@.#|@/old/$.#";
const STEMS: &str = "3190|3190|BOJ_3190|boj3190|뱀|snake|Main|main|solution|03190|과제3|백준3190번";
const OTHERS: &str = "1000|BOJ_14503|13190|31907|10875_뱀|뱀과 사다리 게임|16928|토마토|hw2|dfs";
const SOURCES: &str = "py|py|py|cpp|cpp|c|java|js";
const ODD: &str = "docx|hwp|pdf|gdoc|rb|txt|py.txt|swift|ipynb|md|undefined|PY|cpp.bak|hwpx";
const AGAIN: &str = "_final|_최종|_v2| (1)|-1|2|_수정|_진짜최종| - 복사본|_old";
const MOODLE: &str =
    "@_assignsubmission_file/$.#|@_assignsubmission_file_/$.#|@_assignsubmission_file_$.#";

struct SplitMix64(u64);

impl SplitMix64 {
    fn below(&mut self, n: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((z ^ (z >> 31)) % n as u64) as usize
    }

    fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    fn pick<'a>(&mut self, table: &'a str) -> &'a str {
        table.split('|').nth(self.below(table.split('|').count())).unwrap()
    }

    fn solution(&mut self) -> Holds {
        Holds::Solution([0, 20, 50, 100][self.below(4)])
    }
}

#[derive(Clone)]
struct Person {
    family: Vec<&'static str>, // Hangul, then two romanisations; likewise `given`
    given: Vec<&'static str>,
    number: String,
    account: String,
    id: usize, // the learning system's own number
}

impl Person {
    fn fill(&self, template: &str, r: &mut SplitMix64) -> String {
        let (family, given) = (self.family[1 + r.below(2)], self.given[1 + r.below(2)]);
        let initials: String = given.split('-').map(|part| &part[..1]).collect();
        template
            .replace("{name}", "{family}{given}")
            .replace("{family}", self.family[0])
            .replace("{given}", self.given[0])
            .replace("{no}", &self.number)
            .replace("{tail}", &self.number[self.number.len() - 4..])
            .replace("{acct}", &self.account)
            .replace("{id}", &self.id.to_string())
            .replace("{F}", &(family[..1].to_uppercase() + &family[1..]))
            .replace("{G}", &given.replace('-', ""))
            .replace("{G-}", given)
            .replace("{initials}", &format!("{}{initials}", &family[..1]))
    }
}

/// Numbers, accounts and ids are always unique; names only in a careful class.
fn people(r: &mut SplitMix64, count: usize, careful: bool) -> Vec<Person> {
    let first = r.pick("10301|20501|13185|14499|260301|2026001|20260301|20231900|202612001");
    let first = if r.chance(15) { 2_026_123_001 } else { first.parse::<usize>().unwrap() };
    let (step, first_id) = ([1, 1, 1, 7][r.below(4)], 400 + r.below(2500));
    let mut all: Vec<Person> = Vec::new();
    while all.len() < count {
        let i = all.len();
        let mut family: Vec<_> = r.pick(FAMILIES).split(' ').collect();
        let mut given: Vec<_> = r.pick(GIVENS).split(' ').collect();
        let mut account = format!("{}{}", given[2].replace('-', ""), 10 + r.below(90));
        if !careful && i > 0 {
            let other = &all[r.below(i)];
            match r.below(14) {
                0 => (family, given) = (other.family.clone(), other.given.clone()),
                1 | 2 => account = r.pick(ACCOUNTS).to_string(),
                3 | 4 => account = other.account.clone() + r.pick("1|-1|2|-dev|a"),
                5 => account = format!("{}{}", given[1].replace('-', ""), family[1]),
                _ => {}
            }
        }
        let namesake = all.iter().any(|p| p.family == family && p.given == given);
        if !(careful && namesake || all.iter().any(|p| p.account == account)) {
            let number = (first + i * step).to_string();
            all.push(Person { family, given, number, account, id: first_id + i * 3 });
        }
    }
    all
}

/// A class without files. Kinds 0 to 2 are Moodle, Canvas and Classroom; the rest own tables.
fn empty_class(r: &mut SplitMix64, members: &[Person], kind: usize) -> MadeUp {
    let (head, row) = match kind {
        0 if r.chance(50) => (
            "\u{feff}식별자,전체 이름,이메일 주소,상태,성적,최대 성적,마지막 수정됨(성적)",
            "참가자{id},{family} {given},{acct}@school.example,,,100.00,-",
        ),
        0 => (
            "\u{feff}Identifier,Full name,ID number,Status,Grade,Maximum Grade,\
             Last modified (grade)",
            "Participant {id},{family} {given},{no},,,100.00,-",
        ),
        1 => (
            "Student,ID,SIS User ID,SIS Login ID,Section,뱀 (5501)\n    Points Possible,,,,,100.00",
            "\"{family}, {given}\",{id},{no},{acct},1반,",
        ),
        2 => (
            "\"identifier\",\"github_username\",\"github_id\",\"name\"",
            r.pick("{name},{acct},880{id},|{no},{acct},880{id},{name}|{no},{acct},880{id},{G} {F}"),
        ),
        3 | 4 => ("학번,이름,아이디", "{no},{name},{acct}"),
        5 => ("이름,학번", "{name},{no}"),
        _ => ("학번,성명", "{no},{name}"),
    };
    let rows: String = members.iter().map(|p| p.fill(row, r) + "\n").collect();
    let (roster, members) = (format!("{head}\n{rows}"), members.len());
    MadeUp { roster, members, files: vec![], discover: false, excluded: vec![], patterns: vec![] }
}

impl MadeUp {
    /// Adds a file unless its path is taken, as a file or a folder, in any case or normal form.
    fn add(&mut self, path: String, author: Option<usize>, holds: Holds, misleads: bool) {
        let key = |path: &str| decomposed(path).to_lowercase() + "/";
        let new = key(&path);
        let mut taken = self.files.iter().map(|file| key(&file.path));
        if !taken.any(|old| old.starts_with(&new) || new.starts_with(&old)) {
            self.files.push(MadeFile { path, author, holds, bears_only_anothers_keys: misleads });
        }
    }
}

fn decomposed(text: &str) -> String {
    let mut out = String::new();
    for c in text.chars() {
        if ('가'..='힣').contains(&c) {
            let n = c as u32 - 0xac00;
            let jamo = [0x1100 + n / 588, 0x1161 + n % 588 / 28, 0x11a7 + n % 28];
            out.extend(jamo.into_iter().filter(|&j| j != 0x11a7).filter_map(char::from_u32));
        } else {
            out.push(c);
        }
    }
    out
}

/// The person as typed with one slip, in the number, the given name or the account.
fn mistyped(r: &mut SplitMix64, person: &Person) -> Person {
    let mut typed = person.clone();
    let mut digits: Vec<char> = person.number.chars().collect();
    let last = digits.len() - 1;
    match r.below(7) {
        0 | 1 => digits[last] = char::from(b'0' + r.below(10) as u8),
        2 => digits.swap(last - 1, last),
        3 => _ = digits.remove(r.below(last)),
        4 => typed.account.truncate(person.account.len() - 1),
        _ => {
            let slips = "민수 민서|민수 민슈|민서 민수|민 민ㅇ|민준 민주|민준 민|지우 지유|\
                지윤 지운|서연 서현|현 헌|준 쥰|현우 현|하늘 하눌|영희 영히|수정 수졍";
            let pairs = slips.split('|').filter_map(|pair| pair.split_once(' '));
            let near: Vec<_> = pairs.filter(|pair| pair.0 == person.given[0]).collect();
            typed.given[0] = near[r.below(near.len())].1;
        }
    }
    typed.number = digits.into_iter().collect();
    typed
}

/// Whether `label`, written as `typed`, is wholly some member's and not the author's own.
fn misleads(label: &str, typed: &Person, own: Option<&Person>, members: &[Person]) -> bool {
    let has = |keys: &str| keys.split('|').any(|key| label.contains(key));
    let fits = |p: &Person| {
        (!has("{name}|{given}") || p.given[0] == typed.given[0])
            && (!has("{G") || p.given[1] == typed.given[1])
            && (!has("{name}|{family}|{F}") || p.family == typed.family)
            && (!has("{no}") || p.number == typed.number)
            && (!has("{acct}") || p.account == typed.account)
    };
    !has("{id}|{tail}|{initials}") && !own.is_some_and(fits) && members.iter().any(fits)
}

/// Globs here are one part long: `word`, `*end` or `*middle*`.
fn glob_matches(glob: &str, path: &str) -> bool {
    let word = glob.trim_matches('*');
    path.split('/').any(|part| match (glob.starts_with('*'), glob.ends_with('*')) {
        (true, true) => part.contains(word),
        (true, false) => part.ends_with(word),
        _ => part == word,
    })
}

/// Draws filters, dropping any that would cost a member a solution other than their only file.
fn add_filters(r: &mut SplitMix64, class: &mut MadeUp) {
    let files = &class.files;
    let harmless = |removes: &dyn Fn(&str) -> bool| {
        let solutions = files.iter().filter(|f| matches!(f.holds, Holds::Solution(_)));
        let mut lost = solutions.filter(|f| f.author.is_some() && removes(&f.path));
        lost.all(|f| files.iter().filter(|other| other.author == f.author).count() == 1)
    };
    class.discover = r.chance(25);
    let glob = r.pick("teacher|정답|old|*.txt|*.md|*.pdf|week2|늦은 제출|*_old*|*.class");
    let folded = |path: &str| decomposed(path).to_lowercase();
    if r.chance(30) && harmless(&|path| glob_matches(&decomposed(glob), &folded(path))) {
        class.excluded.push(glob.to_string());
    }
    let globs = r.pick("*3190*|*3190* *뱀* *snake*|*.py|*.py *.cpp *.c *.java *.js|week3");
    if r.chance(30) && harmless(&|path| !globs.split(' ').any(|glob| glob_matches(glob, path))) {
        class.patterns = globs.split(' ').map(String::from).collect();
    }
}

pub fn untidy(seed: u64) -> MadeUp {
    let r = &mut SplitMix64(seed);
    let (count, kind, strangers) = (3 + r.below(10), r.below(7), r.below(5).saturating_sub(2));
    let mut everyone = people(r, count + strangers, false);
    for i in count..everyone.len() {
        if r.chance(40) {
            let namesake = everyone[r.below(count)].clone();
            (everyone[i].family, everyone[i].given) = (namesake.family, namesake.given);
        }
    }
    let members = &everyone[..count];
    let mut class = empty_class(r, members, kind);
    let (usual_label, usual_layout, mess) = (r.pick(LABELS), r.pick(LAYOUTS), 10 + r.below(50));
    for (i, person) in everyone.iter().enumerate() {
        if class.files.len() > 12 || r.chance(10 + 3 * count) {
            continue;
        }
        let author = (i < count).then_some(i);
        let mut label = if r.chance(mess) { r.pick(LABELS) } else { usual_label };
        let mut layout = if r.chance(mess) { r.pick(LAYOUTS) } else { usual_layout };
        let mut typed = if r.chance(mess / 2) { mistyped(r, person) } else { person.clone() };
        if kind < 3 && !r.chance(mess / 2) {
            typed = person.clone();
            (label, layout) = match kind {
                0 => ("{family} {given}_{id}", MOODLE),
                1 => (r.pick("{name}_{id}|{name}_{id}|{name}_LATE_{id}"), "@_770123_$.#"),
                _ => ("{acct}", "snake-@/$.#|snake-submissions/snake-@/src/$.#|snake-@-1/$.#"),
            };
            layout = r.pick(layout);
        }
        let wrong = misleads(label, &typed, author.map(|_| person), members);
        let place = layout.replace('@', &typed.fill(label, r));
        let nfd = r.chance(8);
        let saved = |path: String| if nfd { decomposed(&path) } else { path };
        let named = |stem: &str, ext: &str| saved(place.replace('$', stem).replace('#', ext));
        let friend = &members[(i + 1 + r.below(count - 1)) % count];
        let (stem, ext, again) = (r.pick(STEMS), r.pick(SOURCES), r.pick(AGAIN));
        let usual = named(stem, ext);
        let (bare, _) = usual.rsplit_once('.').unwrap();
        let (folder, file) = usual.split_at(usual.rfind('/').map_or(0, |slash| slash + 1));
        let own_folder = layout.rsplit_once('/').is_some_and(|(above, _)| above.contains('@'));
        let other = if layout.contains('$') && !layout.contains("3190") {
            named(r.pick(OTHERS), ext)
        } else {
            saved(format!("week2/{}_{}.{ext}", typed.fill(label, r), r.pick(OTHERS)))
        };
        match r.below(24) {
            0..=2 => class.add(named(stem, r.pick(ODD)), author, r.solution(), wrong),
            3 => class.add(bare.to_string(), author, r.solution(), wrong),
            4 => class.add(format!("{folder}.{file}"), author, r.solution(), wrong),
            5 => class.add(other.clone(), author, Holds::OtherProblem, wrong),
            6 => class.add(named(stem, r.pick("exe|class|o")), author, Holds::NoProgram, wrong),
            7 => class.add(format!("{stem}.{ext}"), author, r.solution(), false),
            8 if !wrong => {
                let team = friend.fill(r.pick("{name}|{name}팀|{name}조|{acct}-team"), r);
                let path = format!("{team}/{}.{ext}", person.fill(label, r));
                let wrong = misleads(label, person, author.map(|_| person), members);
                class.add(saved(path), author, r.solution(), wrong);
            }
            _ => class.add(usual.clone(), author, r.solution(), wrong),
        }
        match r.below(20) {
            0..=2 => class.add(format!("{bare}{again}.{ext}"), author, r.solution(), wrong),
            3 => class.add(format!("{bare}{again}.{}", r.pick(ODD)), author, r.solution(), wrong),
            4 | 5 => class.add(other, author, Holds::OtherProblem, wrong),
            6..=8 if own_folder => {
                let copy = friend.fill(r.pick("{name}|{name}_참고|{no}|{acct}_3190|{name}꺼"), r);
                class.add(format!("{folder}{copy}.{ext}"), author, r.solution(), wrong);
            }
            9 | 10 if own_folder => {
                let junk = r.pick("README.md|.DS_Store|input.txt|a.out|Main.class|.gitignore");
                class.add(format!("{folder}{junk}"), author, Holds::NoProgram, wrong);
            }
            11 => {
                // A second file under another of the author's keys, or loose under a friend's.
                let label = r.pick("{name}|{no}|{acct}|{G}{F}");
                let typed = if r.chance(30) { friend } else { person };
                let wrong = misleads(label, typed, author.map(|_| person), members);
                class.add(format!("{}.{ext}", typed.fill(label, r)), author, r.solution(), wrong);
            }
            _ => {}
        }
    }
    while class.files.len() < 4 || class.files.len() < 15 && r.chance(25) {
        if r.chance(50) {
            let path = r.pick("teacher/3190.py|정답/뱀.cpp|모범답안.py|solution.py|예시_홍길동.py");
            class.add(path.to_string(), None, Holds::Solution(100), false);
        } else {
            let path = r.pick(".DS_Store|README.md|명단.xlsx|tests/1.in|Thumbs.db|과제 안내.pdf");
            class.add(path.to_string(), None, Holds::NoProgram, false);
        }
    }
    add_filters(r, &mut class);
    class
}

pub fn tidy(seed: u64) -> MadeUp {
    let r = &mut SplitMix64(seed);
    let (kind, layout) = match r.below(12) {
        0 => (0, "{family} {given}_{id}_assignsubmission_file/$.#"),
        1 => (1, "{name}_{id}_77{id}_$.#"),
        2 => (2, "snake-{acct}/$.#"),
        3 => (3, "{acct}/week3/BOJ_3190.py"),
        4 => (3, "{acct}/백준/Gold/3190. 뱀/뱀.py"),
        _ => {
            let layouts = "{name}.py|{no}_{name}.cpp|{no}_{name}_뱀.c|{name}/3190.py|\
                {no}/Main.java|week3/{name}/main.cpp|2026-03-05/{name}.py";
            (4 + r.below(3), r.pick(layouts))
        }
    };
    let count = 3 + r.below(10);
    let members = people(r, count, true);
    let mut class = empty_class(r, &members, kind);
    for (i, person) in members.iter().enumerate() {
        if r.chance(20) && !class.files.is_empty() {
            continue;
        }
        let path = person.fill(layout, r).replace("$.#", r.pick("3190.py|main.cpp|Main.java"));
        let (bare, ext) = path.rsplit_once('.').unwrap();
        class.add(path.clone(), Some(i), r.solution(), false);
        if r.chance(20) {
            let ext = if ext == "py" { "cpp" } else { "py" };
            class.add(format!("{bare}.{ext}"), Some(i), r.solution(), false);
        }
        if let Some(folder) = path.strip_suffix("/뱀.py") {
            class.add(format!("{folder}/README.md"), Some(i), Holds::NoProgram, false);
        }
    }
    class.discover = layout.contains("3190") && r.chance(50);
    class
}
