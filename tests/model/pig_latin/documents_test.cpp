#include "tests/model/pig_latin/translating.h"
#include "tests/support/process.h"
#include "tests/support/scratch_folder.h"

#include <boost/test/unit_test.hpp>

BOOST_AUTO_TEST_SUITE(documents)

using namespace parlor::pig_latin;
using namespace parlor::test;
using enum Format;

namespace {

std::string translated(const std::string& text, Format format,
                       Direction direction = Direction::to_pig_latin) {
    return Translation(text, Task{direction, {}, format}).result();
}

/// Each English text becomes the Pig Latin beside it, and comes back from that.
void check_pairs(Format format, const std::vector<std::pair<std::string, std::string>>& pairs) {
    for (const auto& [english, pig_latin] : pairs) {
        BOOST_TEST(translated(english, format) == pig_latin);
        BOOST_TEST(translated(pig_latin, format, Direction::to_english) == english);
    }
}

void check_unchanged(Format format, const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
        BOOST_TEST(translated(text, format) == text);
    }
}

std::string copies(std::string_view text, std::size_t count) {
    std::string all;
    while (count-- > 0) {
        all += text;
    }
    return all;
}

} // namespace

BOOST_AUTO_TEST_CASE(each_sample_is_translated_in_its_prose_alone) {
    for (const std::filesystem::path name : {"notes.md", "page.html", "film.srt", "film.vtt"}) {
        const std::filesystem::path folder = suite_argument(0);
        const std::string pig_latin =
            read_bytes(folder / (name.stem().concat("-pig-latin") += name.extension()));
        BOOST_TEST(translated(read_bytes(folder / name), format_of(name)) == pig_latin);
        BOOST_TEST(translated(translated(pig_latin, format_of(name), Direction::to_english),
                              format_of(name)) == pig_latin);
    }
}

/// A label finds the link's target, so a text that is also the label must stay.
BOOST_AUTO_TEST_CASE(markdown_links_keep_their_targets) {
    check_pairs(markdown, {{"[pig][pen] [pen] [*pen*][]\n\n[*pen*]: pen\n[pen]: pen 'big'",
                            "[igpay][pen] [pen] [*pen*][]\n\n[*pen*]: pen\n[pen]: pen 'igbay'"},
                           {"[![pig](pig)](pen \"big\")", "[![igpay](pig)](pen \"igbay\")"},
                           {R"([pig](pen "big \"pig\" &amp; pen"))",
                            R"([igpay](pen "igbay \"igpay\" &amp; enpay"))"},
                           {"[pen](big pig)\n\n[pen]: pen", "[pen](igbay igpay)\n\n[pen]: pen"},
                           {"pig[^pen]\n\n[^pen]: big pig", "igpay[^pen]\n\n[^pen]: igbay igpay"}});
    check_unchanged(markdown,
                    {"<https://pig.example/big--pen> <big:pig--pen> www.pig.example/big--pen",
                     "https://pig.example/*big*/{pen}-pig"});
}

BOOST_AUTO_TEST_CASE(what_programs_read_in_markdown_stays) {
    check_pairs(markdown,
                {{"> [!NOTE]\n> pig", "> [!NOTE]\n> igpay"},
                 {"`pig`s `pig`'s `pig`-like", "`pig`s `pig`'s `pig`-ikelay"},
                 {"{{ big pig }}pen{% end %} :big_pig:", "{{ big pig }}enpay{% end %} :big_pig:"},
                 {"+++\r\npig = 1\r\n+++\r\npig", "+++\r\npig = 1\r\n+++\r\nigpay"},
                 {"---\n\npig\n\n---", "---\n\nigpay\n\n---"},
                 {"|pig|`pen`|\n|-|-|\n|big|pig|", "|igpay|`pen`|\n|-|-|\n|igbay|igpay|"}});
    check_unchanged(markdown, {"    big pig", "~~~ big pig\npen\n~~~", "$$\nbig pig\n$$",
                               "<!-- big\n\npig -->", ""});
}

BOOST_AUTO_TEST_CASE(a_placeholder_may_have_any_length_but_ends_with_its_block) {
    const std::string words = copies("big pig ", 1'000);
    check_unchanged(markdown, {"{% " + words + "%}", "$$" + words + "$$"});
    check_pairs(markdown,
                {{"{ pig {pen}\n\npig } $$ pig\n\n$$", "{ igpay {pen}\n\nigpay } $$ igpay\n\n$$"}});
    BOOST_TEST(translated(copies("{", 300'000) + " pig", html).ends_with("igpay"));
}

BOOST_AUTO_TEST_CASE(html_in_markdown_is_read_as_html) {
    check_pairs(markdown, {{"<p align=\"center\">pig <img alt=\"pen\"></p>\n\npig",
                            "<p align=\"center\">igpay <img alt=\"enpay\"></p>\n\nigpay"},
                           {"pig <kbd>big pen</kbd> pig <name> pig",
                            "igpay <kbd>big pen</kbd> igpay <name> igpay"},
                           {"<div translate=\"no\">\n\n*pig*\n\n</div>\n\npig",
                            "<div translate=\"no\">\n\n*pig*\n\n</div>\n\nigpay"},
                           {"> <div>big\n> pig</div>", "> <div>igbay\n> igpay</div>"}});
}

/// Stars beside an apostrophe would no longer close if a letter came to follow them.
BOOST_AUTO_TEST_CASE(a_word_with_markup_inside_is_one_word) {
    check_pairs(markdown, {{"**Pig**'s can\\'t", "**Ig**'spay an\\'tcay"}});
    check_pairs(html,
                {{"<b>H</b>ello gar<wbr>den", "<b>E</b>llohay ard<wbr>engay"},
                 {"<a>pig</a><a>pen</a>Big<br>pig", "<a>igpay</a><a>enpay</a>Igbay<br>igpay"}});
}

BOOST_AUTO_TEST_CASE(a_separator_between_links_is_no_part_of_their_words) {
    check_pairs(html, {{"<a>pig</a>|<a>pen</a>&gt;<a>pig</a>s <a>and/or</a>",
                        "<a>igpay</a>|<a>enpay</a>&gt;<a>igs</a>pay <a>and/or</a>"}});
    check_pairs(markdown, {{"[pig](a)/[pen](b)", "[igpay](a)/[enpay](b)"}});
}

BOOST_AUTO_TEST_CASE(an_entity_is_a_letter_of_its_word) {
    check_pairs(
        html, {{"Cr&eacute;me Cr&#233;me", "&Eacute;mecray &#201;mecray"},
               {"gar&shy;den can&#39;t pig&nbsppen", "ar&shy;dengay an&#39;tcay igpay&nbspenpay"}});
    BOOST_TEST(translated("caf&eacute", html) == "af&eacute;cay");
    check_unchanged(html, {"AT&amp;T &lt;pig&gt; &pig;"});
}

BOOST_AUTO_TEST_CASE(a_page_is_read_as_a_browser_reads_it) {
    check_pairs(
        html, {{"<img alt title=pig><p translate=no title=pig>pig<i translate=yes>pig",
                "<img alt title=igpay><p translate=no title=pig>pig<i translate=yes>igpay"},
               {"big </span class='a>b c'> pig < pen", "igbay </span class='a>b c'> igpay < enpay"},
               {"<table>big<tr><td>pig</table><b title=pig><p>pen</b>",
                "<table>igbay<tr><td>igpay</table><b title=igpay><p>enpay</b>"},
               {"<pre><b title=pig>pig</b></pre>\r\npig\r\n",
                "<pre><b title=pig>pig</b></pre>\r\nigpay\r\n"}});
}

BOOST_AUTO_TEST_CASE(a_declared_encoding_becomes_utf_8) {
    BOOST_TEST(translated("<meta charset=latin1>pig", html) == "<meta charset=utf-8>igpay");
    BOOST_TEST(translated("<?xml encoding='latin1'?><META HTTP-EQUIV=Content-Type "
                          "content='text/html; CHARSET=cp1252'>",
                          html) == "<?xml encoding='utf-8'?><META HTTP-EQUIV=Content-Type "
                                   "content='text/html; CHARSET=utf-8'>");
    check_unchanged(html, {"<meta charset=\"UTF-8\">", "<meta name=pig content='charset=latin1'>"});
}

BOOST_AUTO_TEST_CASE(only_what_is_said_in_subtitles_is_translated) {
    check_pairs(subtitles, {{"1\r0:01,0 --> 0:02,0 X1:5\rbig --> pig\\Npen",
                             "1\r0:01,0 --> 0:02,0 X1:5\rigbay --> igpay\\Nenpay"},
                            {"0:01,0 --> 0:02,0\n>>Pig <3 big >> <<pen>>",
                             "0:01,0 --> 0:02,0\n>>Igpay <3 igbay >> <<enpay>>"},
                            {"WEBVTT pig\n\nSTYLE\npig\n\npig\n0:01.0 --> "
                             "0:02.0\n<c.big>pig<0:01.5>pen &amp; pig\n\nNOTE\npig",
                             "WEBVTT pig\n\nSTYLE\npig\n\npig\n0:01.0 --> "
                             "0:02.0\n<c.big>igpay<0:01.5>enpay &amp; igpay\n\nNOTE\npig"}});
}

BOOST_AUTO_TEST_CASE(only_what_is_said_in_substation_is_translated) {
    const std::string head =
        "[Script Info]\r\nTitle: pig\r\n[V4+ Styles]\r\nFormat: Name, "
        "Fontname\r\n[Events]\r\nFormat: Start, Name, Text\r\nComment: 0,Ann,pig\r\n";
    const auto said = [&](const std::string& text) {
        return head + "Dialogue: 0,Ann," + text + "\r\n";
    };
    check_pairs(subtitles, {{said(R"({\i1}Big, pig{\i0}\Npen{a note})"),
                             said(R"({\i1}Igbay, igpay{\i0}\Nenpay{a note})")},
                            {said(R"({\p1}m 0 0 l 9 b{\p0} pig { pen)"),
                             said(R"({\p1}m 0 0 l 9 b{\p0} igpay { enpay)")}});
    BOOST_CHECK((format_of("film.ASS") == subtitles && format_of("film.ssa") == subtitles));
}

BOOST_AUTO_TEST_CASE(a_document_of_too_many_parts_is_refused) {
    const auto has_too_many = [](const MarkupError& error) {
        return error.cause == MarkupError::Cause::too_many_parts;
    };
    const std::string brackets(4 * most_document_parts + 1, '[');
    BOOST_CHECK_EXCEPTION(std::ignore = translated(brackets, markdown), MarkupError, has_too_many);
    std::string entities;
    for (std::size_t part = 0; part <= most_document_parts; ++part) {
        entities += "&lt;";
    }
    BOOST_CHECK_EXCEPTION(std::ignore = translated(entities, html), MarkupError, has_too_many);
}

BOOST_AUTO_TEST_CASE(a_link_follows_its_heading) {
    check_pairs(
        markdown,
        {{"[pig](#big-pig) [pig](#big-pig-1) [pig](#pen)\n# Big pig!\n# Big *pig*",
          "[igpay](#igbay-igpay) [igpay](#igbay-igpay-1) [igpay](#pen)\n# Igbay igpay!\n# Igbay "
          "*igpay*"},
         {"Pig `pen`\n---\n[big][1] <a href=\"#pig-pen\">big</a>\n\n[1]: #pig-pen",
          "Igpay `pen`\n---\n[igbay][1] <a href=\"#igpay-pen\">igbay</a>\n\n[1]: #igpay-pen"},
         {"<h2>Pig &amp; pen</h2>\n\n[big](#pig--pen)",
          "<h2>Igpay &amp; enpay</h2>\n\n[igbay](#igpay--enpay)"}});
    BOOST_TEST(translated("# Café\n[pig](#caf%C3%A9)", markdown) == "# Afécay\n[igpay](#afécay)");
    std::string streamed;
    translate_text({.format = markdown}, "[big](#pig)\n# Pig",
                   {[&](std::string_view part) { streamed += part; }, [](auto...) {}});
    BOOST_TEST(streamed == "[igbay](#igpay)\n# Igpay");

    Translation page("[igpay](#itway-asway)\n# Itway asway",
                     Task{Direction::to_english, {}, markdown});
    BOOST_TEST(page.pick(2, 1));
    BOOST_TEST(page.result() == "[pig](#it-as)\n# It as");
    BOOST_TEST(page.passages().at(2).result.of(page.result()) == "as");
}

BOOST_AUTO_TEST_CASE(the_extensions_of_markdown_keep_their_keywords) {
    check_pairs(markdown,
                {{":::warning Big pig\npen\n:::\n\n> ::: tip\n\n!!! note \"Big\"\n    pig!!! pen",
                  ":::warning Igbay igpay\nenpay\n:::\n\n> ::: tip\n\n!!! note \"Igbay\"\n    "
                  "igpay!!! enpay"},
                 {R"(pig $a = b x$, \( u + v \) \[big pig\] $5 big $10)",
                  R"(igpay $a = b x$, \( u + v \) \[igbay igpay\] $5 igbay $10)"},
                 {"[[Big Pig]] ![[Pig#big pen]] [[Big Pig|big pen]]",
                  "[[Big Pig]] ![[Pig#big pen]] [[Big Pig|igbay enpay]]"}});
}

BOOST_AUTO_TEST_CASE(what_a_form_shows_is_translated_and_what_a_site_marks_is_not) {
    check_pairs(html,
                {{"<input placeholder=pig aria-label=pen value=big><input type=submit "
                  "value=big><select><optgroup label=pig>",
                  "<input placeholder=igpay aria-label=enpay value=big><input type=submit "
                  "value=igbay><select><optgroup label=igpay>"},
                 {"<i class='x material-icons'>home</i> big <b class=notranslate>Pig</b>",
                  "<i class='x material-icons'>home</i> igbay <b class=notranslate>Pig</b>"}});
}

BOOST_AUTO_TEST_CASE(a_picked_reading_keeps_its_markup) {
    Translation page("<p>Itway <b>a</b>sway", Task{Direction::to_english, {}, html});
    BOOST_TEST(page.result() == "<p>It <b>w</b>as");
    page.pick(1, 1);
    BOOST_TEST(page.result() == "<p>It <b>a</b>s");
}

/// Each of the large ones would take a parser minutes.
BOOST_AUTO_TEST_CASE(a_document_past_a_limit_is_refused) {
    BOOST_TEST(translated(copies("<div>", 512) + "pig", html).ends_with("igpay"));
    BOOST_CHECK_THROW(translated(copies("<div>", 513), html), MarkupError);
    BOOST_CHECK_THROW(translated(copies("<span><div></span>", 200'000), html), MarkupError);
    BOOST_TEST(translated(copies(">", 512) + "pig", markdown).ends_with("igpay"));
    BOOST_CHECK_THROW(translated(copies(">", 513), markdown), MarkupError);
    BOOST_CHECK_THROW(translated(std::string(largest_document + 1, ' '), subtitles), MarkupError);
    BOOST_CHECK_THROW(translated(copies("a\n", most_document_parts + 1), subtitles), MarkupError);
    std::string tag = "<p";
    for (int count = 0; count < 200'000; ++count) {
        tag += " a" + std::to_string(count);
    }
    BOOST_CHECK_THROW(translated(tag + ">", html), MarkupError);
}

BOOST_AUTO_TEST_SUITE_END()
