#include "core/corpus/annotations.h"

#include "core/text/decoding.h"

namespace ductus {
namespace {

template <typename Key>
QString exchangeText(QMap<Key, QString>& texts, const Key& key, const QString& text)
{
    const QString earlier = texts.take(key);
    if (!text.isEmpty())
        texts.insert(key, text);
    return earlier;
}

} // namespace

QStringList Annotations::tagsOf(int document) const
{
    QStringList found;
    for (const QString& tag : tags) {
        if (const auto members = tagged.find(tag);
            members != tagged.end() && positionIn(*members, document) >= 0)
            found.append(tag);
    }
    return found;
}

QString Annotations::tagNamed(const QString& typed) const
{
    const QString name = normalised(typed).simplified();
    const auto inUse = std::ranges::find_if(
        tags, [&](const QString& tag) { return tag.compare(name, Qt::CaseInsensitive) == 0; });
    return inUse == tags.end() ? name : *inUse;
}

QStringList Annotations::tagsNamed(const QString& typed) const
{
    QStringList names;
    for (const QString& part : typed.split(',')) {
        if (const QString name = tagNamed(part); !name.isEmpty() && !names.contains(name, Qt::CaseInsensitive))
            names.append(name);
    }
    return names;
}

std::vector<Edit> Annotations::editsToRetag(int document, const QStringList& wanted) const
{
    const QStringList present = tagsOf(document);
    std::vector<Edit> edits;
    for (const QString& tag : present) {
        if (!wanted.contains(tag))
            edits.push_back({Edit::Untag, tag, {document}});
    }
    for (const QString& tag : wanted) {
        if (!present.contains(tag))
            edits.push_back({Edit::Tag, tag, {document}});
    }
    return edits;
}

Edit Annotations::apply(const Edit& edit)
{
    if (edit.kind == Edit::SetNote)
        return {edit.kind, {}, edit.documents, exchangeText(notes, edit.documents.at(0), edit.text)};
    if (edit.kind == Edit::SaveFilter)
        return {edit.kind, edit.name, {}, exchangeText(filters, edit.name, edit.text)};
    if (edit.kind == Edit::SetPaperEntry)
        return {edit.kind, edit.name, {}, exchangeText(paper, edit.name, edit.text)};

    const Selection before = tagged.take(edit.name);
    const bool adding = edit.kind == Edit::Tag;
    if (const Selection after = adding ? united(before, edit.documents) : without(before, edit.documents);
        !after.empty())
        tagged.insert(edit.name, after);
    if (!tags.contains(edit.name))
        tags.append(edit.name);
    // An unused tag further up keeps its place, so that the later ones keep their keys.
    while (!tags.isEmpty() && !tagged.contains(tags.last()))
        tags.removeLast();
    return adding ? Edit{Edit::Untag, edit.name, without(edit.documents, before)}
                  : Edit{Edit::Tag, edit.name, intersected(edit.documents, before)};
}

} // namespace ductus
