// The files are described in wndb(5WN) and cntlist(5WN), and the endings in morphy(7WN).
#include "core/text/wordnet.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/wording.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <charconv>
#include <map>
#include <mutex>

namespace ductus {
namespace {

const QStringList wordNetParts{"noun", "verb", "adj", "adv"};

/// Empty unless it has every file that is read.
QString wordNetFolder()
{
    QStringList files{"cntlist.rev", "data.noun", "data.verb"};
    for (const QString& part : wordNetParts)
        files << "index." + part << part + ".exc";
    for (const QString& folder : QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "wordnet",
                                                           QStandardPaths::LocateDirectory)) {
        if (std::ranges::all_of(files,
                                [&](const QString& file) { return QFileInfo::exists(folder + '/' + file); }))
            return folder;
    }
    return {};
}

/// Lines of fields that are separated by spaces.
class WordNetFile {
public:
    explicit WordNetFile(const QString& path)
        : m_place{path}, m_bytes(readBytes(path)), m_rest(m_bytes.constData(), m_bytes.size())
    {
        require(m_bytes.endsWith('\n'));
    }

    /// Skips the licence, whose lines are indented.
    bool nextLine()
    {
        do {
            if (m_rest.empty())
                return false;
            const std::size_t end = m_rest.find('\n');
            m_line = m_rest.substr(0, end);
            m_rest.remove_prefix(end + 1);
            ++m_place.line;
            m_line = m_line.substr(0, m_line.find_last_not_of(" \r") + 1);
        } while (m_line.empty() || m_line[0] == ' ');
        return true;
    }

    bool hasField() const { return !m_line.empty(); }

    std::string_view field()
    {
        const std::string_view first = m_line.substr(0, m_line.find(' '));
        require(!first.empty());
        m_line.remove_prefix(std::min(m_line.size(), first.size() + 1));
        return first;
    }

    int number(int base = 10)
    {
        const std::string_view digits = field();
        int value = -1;
        const char* const end = digits.data() + digits.size();
        require(std::from_chars(digits.data(), end, value, base).ptr == end && value >= 0);
        return value;
    }

    void skip(qint64 fields)
    {
        for (; fields > 0; --fields)
            field();
    }

    void require(bool isIntact) const
    {
        if (!isIntact)
            throw Error(m_place, tr("WordNet’s database is damaged."),
                        tr("Install the package wordnet-base again."));
    }

private:
    Place m_place;
    QByteArray m_bytes;
    std::string_view m_rest;
    std::string_view m_line;
};

/// By synset, the fewest links up to one that has no hypernym.
absl::flat_hash_map<int, int> hypernymDepths(const QString& path)
{
    std::vector<std::pair<int, int>> links; // From a hypernym down.
    std::vector<int> reached;
    absl::flat_hash_map<int, int> depths;
    for (WordNetFile file(path); file.nextLine();) {
        const int synset = file.number();
        file.skip(2);
        file.skip(2LL * file.number(16));
        const std::size_t before = links.size();
        for (int pointers = file.number(); pointers > 0; --pointers) {
            const bool leadsUp = file.field().starts_with('@');
            if (const int target = file.number(); leadsUp)
                links.emplace_back(target, synset);
            file.skip(2);
        }
        if (links.size() == before) {
            reached.push_back(synset);
            depths[synset] = 0;
        }
    }
    std::ranges::sort(links);
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const int depth = depths[reached[next]];
        for (const auto& [above, below] :
             std::ranges::equal_range(links, reached[next], {}, &std::pair<int, int>::first)) {
            if (depths.try_emplace(below, depth + 1).second)
                reached.push_back(below);
        }
    }
    return depths;
}

struct WordEnding {
    WordNet::Part part;
    std::string_view inflected;
    std::string_view base;
};

constexpr auto wordEndings = std::to_array<WordEnding>({
    {WordNet::Noun, "s", ""},         {WordNet::Noun, "ses", "s"},     {WordNet::Noun, "xes", "x"},
    {WordNet::Noun, "zes", "z"},      {WordNet::Noun, "ches", "ch"},   {WordNet::Noun, "shes", "sh"},
    {WordNet::Noun, "men", "man"},    {WordNet::Noun, "ies", "y"},     {WordNet::Verb, "s", ""},
    {WordNet::Verb, "ies", "y"},      {WordNet::Verb, "es", ""},       {WordNet::Verb, "ed", "e"},
    {WordNet::Verb, "ed", ""},        {WordNet::Verb, "ing", "e"},     {WordNet::Verb, "ing", ""},
    {WordNet::Adjective, "er", ""},   {WordNet::Adjective, "est", ""}, {WordNet::Adjective, "er", "e"},
    {WordNet::Adjective, "est", "e"},
});

} // namespace

QString WordNet::requireInstalled()
{
    const QString folder = wordNetFolder();
    if (folder.isEmpty())
        throw Error(tr("WordNet is not installed."),
                    tr("Install the package wordnet-base, or leave the family “word-senses” out."));
    return folder;
}

const WordNet& WordNet::installed()
{
    const QString folder = requireInstalled();
    static std::mutex mutex;
    static std::map<QString, WordNet> loaded;
    const std::scoped_lock lock(mutex);
    return loaded.try_emplace(folder, folder).first->second;
}

WordNet::WordNet(const QString& folder)
{
    for (const Part part : {Noun, Verb, Adjective, Adverb})
        readPart(folder, part);
    readTagCounts(folder);
}

void WordNet::readPart(const QString& folder, Part part)
{
    const bool hasHypernyms = part == Noun || part == Verb;
    const auto depths =
        hasHypernyms ? hypernymDepths(folder + "/data." + wordNetParts[part]) : absl::flat_hash_map<int, int>();
    for (WordNetFile file(folder + "/index." + wordNetParts[part]); file.nextLine();) {
        const std::string_view word = file.field();
        // No token has these.
        if (word.find_first_of("_-.'/") != std::string_view::npos)
            continue;
        file.skip(1);
        const int count = file.number();
        file.skip(file.number() + 2LL);
        Lemma lemma;
        while (file.hasField())
            lemma.synsets.push_back(file.number());
        file.require(count > 0 && sizeOf(lemma.synsets) == count &&
                     (!hasHypernyms || depths.contains(lemma.synsets[0])));
        lemma.depth = hasHypernyms ? depths.at(lemma.synsets[0]) : 0;
        m_parts[part].lemmas[std::string(word)] = std::move(lemma);
    }
    for (WordNetFile file(folder + '/' + wordNetParts[part] + ".exc"); file.nextLine();) {
        std::vector<std::string>& bases = m_parts[part].irregular[std::string(file.field())];
        while (file.hasField())
            bases.emplace_back(file.field());
    }
}

void WordNet::readTagCounts(const QString& folder)
{
    for (WordNetFile file(folder + "/cntlist.rev"); file.nextLine();) {
        // As in "dog%1:05:00::", where 1 to 4 are the parts of speech and 5 is another kind of adjective.
        const std::string_view key = file.field();
        const std::size_t mark = key.find('%');
        file.require(mark < key.size() - 1 && key[mark + 1] >= '1' && key[mark + 1] <= '5');
        auto& lemmas = m_parts[key[mark + 1] == '5' ? int(Adjective) : key[mark + 1] - '1'].lemmas;
        file.skip(1);
        if (const auto lemma = lemmas.find(std::string(key.substr(0, mark))); lemma != lemmas.end())
            lemma->second.tagged += file.number();
    }
}

std::vector<std::string> WordNet::baseFormsOf(const std::string& word, Part part) const
{
    std::vector<std::string> forms{word};
    if (const auto listed = m_parts[part].irregular.find(word); listed != m_parts[part].irregular.end()) {
        forms.insert(forms.end(), listed->second.begin(), listed->second.end());
        return forms;
    }
    // "Boss" is no plural of "Bos".
    if (part == Noun && (word.ends_with("ss") || word.size() <= 2))
        return forms;
    for (const WordEnding& ending : wordEndings) {
        if (ending.part == part && word.ends_with(ending.inflected))
            forms.push_back(word.substr(0, word.size() - ending.inflected.size()).append(ending.base));
    }
    return forms;
}

WordNet::Senses WordNet::sensesOf(const std::string& word) const
{
    Senses senses;
    qint64 mostTagged = -1;
    std::vector<int> synsets;
    for (const Part part : {Noun, Verb, Adjective, Adverb}) {
        synsets.clear();
        for (const std::string& form : baseFormsOf(word, part)) {
            const auto found = m_parts[part].lemmas.find(form);
            if (found == m_parts[part].lemmas.end())
                continue;
            const Lemma& lemma = found->second;
            synsets.insert(synsets.end(), lemma.synsets.begin(), lemma.synsets.end());
            if (lemma.tagged > mostTagged) {
                mostTagged = lemma.tagged;
                senses.part = part;
                senses.depth = lemma.depth;
            }
        }
        std::ranges::sort(synsets);
        senses.count += int(std::unique(synsets.begin(), synsets.end()) - synsets.begin());
    }
    return senses;
}

} // namespace ductus
