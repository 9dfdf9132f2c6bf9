#pragma once

#include <QWidget>

class QVBoxLayout;

namespace bingo::ui {

class FileActions;
class MatchKeeper;
class Opener;

/// The first screen: matches to resume, New, Open and the examples.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(FileActions& actions, MatchKeeper& keeper, Opener& opener, QWidget* parent = nullptr);

private:
    void listResumable();
    [[nodiscard]] QWidget* makeOffer(const QString& path);

    MatchKeeper& m_keeper;
    Opener& m_opener;
    QVBoxLayout* m_offers;
    QWidget* m_new;
};

} // namespace bingo::ui
