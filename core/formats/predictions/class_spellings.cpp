#include "core/formats/predictions/class_spellings.h"

#include "core/base/wording.h"
#include "core/formats/tables/records.h"

#include <QRegularExpression>

namespace ductus {

std::optional<int> classNumberIn(const QString& written)
{
    static const QRegularExpression prefix(R"(^(label|class)[ _-]?(?=\d+$))",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr double largest = 1e6;
    const double number = numberIn(QString(written).remove(prefix)).value_or(-1);
    return number >= 0 && number < largest && number == std::floor(number) ? std::optional(int(number))
                                                                           : std::nullopt;
}

Error classOrderQuestion(const Corpus& corpus, const Place& place, const QString& cause)
{
    constexpr int mostInExample = 12;
    const QStringList& classes = corpus.classes().values;
    return {place,
            cause,
            tr("Say which class each number stands for. In scikit-learn, that is the order of classes_."),
            {ReadingOption::Classes, classes.size() <= mostInExample ? classes.join(',') : QString()}};
}

ClassSpellings::ClassSpellings(const Corpus& corpus, const SubmissionOptions& options)
    : m_corpus(corpus), m_options(options)
{
    for (const QString& name : corpus.classes().values + QStringList{unknownAuthor, outsiderClass})
        m_folded.insert(name.toCaseFolded());
}

void ClassSpellings::noteNumbering(const QStringList& written)
{
    const auto has = [&](int number) {
        return std::ranges::any_of(written, [&](const QString& one) { return classNumberIn(one) == number; });
    };
    m_firstNumber = int(!m_options.classes.isEmpty() && !has(0) && has(sizeOf(m_options.classes)));
}

QString ClassSpellings::classOf(const QString& written) const
{
    if (const auto chosen = m_options.labels.find(written); chosen != m_options.labels.end())
        return *chosen;
    const QStringList& classes = m_corpus.classes().values;
    const QString name = classes.contains(written) ? written : QString(written).remove("__label__");
    const std::optional<int> number = classNumberIn(name);
    if (number && !m_options.classes.isEmpty())
        return m_options.classes.value(*number - m_firstNumber, name);
    if (!number || classes.contains(name))
        return name;
    const QString digits = QString::number(*number);
    return classes.contains(digits) ? digits : m_corpus.reading.classNames.value(digits, name);
}

bool ClassSpellings::isClass(const QString& written) const
{
    return m_folded.contains(classOf(written).toCaseFolded());
}

bool ClassSpellings::mayBeClass(const QString& written) const
{
    const int classes = sizeOf(m_corpus.classes().values);
    return isClass(written) || classNumberIn(written).value_or(classes + 1) <= classes;
}

QString ClassSpellings::writtenInHeading(const QString& heading) const
{
    static const QString measure = "(?:probabilit(?:y|ies)|probas?|probs?|scores?|logits?|conf(?:idence)?|p)";
    static const QRegularExpression form(
        QString(R"(^(?|%1[\s_.:-]+(.+)|%1\s*\((.+)\)|%1(\d+)|(.+)[\s_.-]%1)$)").arg(measure),
        QRegularExpression::CaseInsensitiveOption);
    for (const QString& name : {heading, form.match(heading).captured(1)}) {
        if (!name.isEmpty() && mayBeClass(name))
            return name;
    }
    return {};
}

} // namespace ductus
