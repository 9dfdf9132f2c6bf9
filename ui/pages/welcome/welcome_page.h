#pragma once

#include <QWidget>

class QVBoxLayout;

namespace bingo::ui {

class FileActions;
class MatchKeeper;
class Opener;
struct JobOffer;

/// The first screen: matches to resume, each job with its example, and Open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(FileActions& actions, MatchKeeper& keeper, Opener& opener, QWidget* parent = nullptr);

private:
    QWidget* makeTile(const JobOffer& offer, FileActions& actions);
    void listResumable();
    [[nodiscard]] QWidget* makeOffer(const QString& path);

    MatchKeeper& m_keeper;
    Opener& m_opener;
    QVBoxLayout* m_offers;
    QWidget* m_new = nullptr;
};

} // namespace bingo::ui
