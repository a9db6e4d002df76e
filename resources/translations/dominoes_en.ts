<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en">
<context>
    <name>Blocks</name>
    <message numerus="yes">
        <source>blocks the round, after {name} draws %n tile(s)</source>
        <translation>
            <numerusform>blocks the round, after {name} draws %n tile</numerusform>
            <numerusform>blocks the round, after {name} draws %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you win, with %n dot(s) against {other}</source>
        <translation>
            <numerusform>you win, with %n dot against {other}</numerusform>
            <numerusform>you win, with %n dots against {other}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you lose, with %n dot(s) against {other}</source>
        <translation>
            <numerusform>you lose, with %n dot against {other}</numerusform>
            <numerusform>you lose, with %n dots against {other}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a tie, with %n dot(s) each</source>
        <translation>
            <numerusform>a tie, with %n dot each</numerusform>
            <numerusform>a tie, with %n dots each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your side looks lighter, about %n dot(s) against {other}</source>
        <translation>
            <numerusform>your side looks lighter, about %n dot against {other}</numerusform>
            <numerusform>your side looks lighter, about %n dots against {other}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your side looks heavier, about %n dot(s) against {other}</source>
        <translation>
            <numerusform>your side looks heavier, about %n dot against {other}</numerusform>
            <numerusform>your side looks heavier, about %n dots against {other}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it looks level, about %n dot(s) each</source>
        <translation>
            <numerusform>it looks level, about %n dot each</numerusform>
            <numerusform>it looks level, about %n dots each</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message numerus="yes">
        <source>the boneyard must hold %n tile(s), not {size}</source>
        <translation>
            <numerusform>the boneyard must hold %n tile, not {size}</numerusform>
            <numerusform>the boneyard must hold %n tiles, not {size}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillExercises</name>
    <message numerus="yes">
        <source>%n drill(s) still to practise.</source>
        <translation>
            <numerusform>%n drill still to practise.</numerusform>
            <numerusform>%n drills still to practise.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the match you chose {move}. This returns in %n day(s).</source>
        <translation>
            <numerusform>In the match you chose {move}. This returns in %n day.</numerusform>
            <numerusform>In the match you chose {move}. This returns in %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExerciseWords</name>
    <message numerus="yes">
        <source>You would draw %n tile(s) in vain.</source>
        <translation>
            <numerusform>You would draw %n tile in vain.</numerusform>
            <numerusform>You would draw %n tiles in vain.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} could draw %n tile(s) and play {tiles}.</source>
        <translation>
            <numerusform>{name} could draw %n tile and play {tiles}.</numerusform>
            <numerusform>{name} could draw %n tiles and play {tiles}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} would draw %n tile(s) in vain.</source>
        <translation>
            <numerusform>{name} would draw %n tile in vain.</numerusform>
            <numerusform>{name} would draw %n tiles in vain.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That would score %n point(s).</source>
        <translation>
            <numerusform>That would score %n point.</numerusform>
            <numerusform>That would score %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You would lose it, and give away %n point(s).</source>
        <translation>
            <numerusform>You would lose it, and give away %n point.</numerusform>
            <numerusform>You would lose it, and give away %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GuestSession</name>
    <message numerus="yes">
        <source>The computer made %n move(s) for you while you were away.</source>
        <translation>
            <numerusform>The computer made %n move for you while you were away.</numerusform>
            <numerusform>The computer made %n moves for you while you were away.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Habits</name>
    <message numerus="yes">
        <source>the {number} (%n unseen tile(s))</source>
        <translation>
            <numerusform>the {number} (%n unseen tile)</numerusform>
            <numerusform>the {number} (%n unseen tiles)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the {number} (%n unseen)</source>
        <comment>tiles</comment>
        <translation>
            <numerusform>the {number} (%n unseen)</numerusform>
            <numerusform>the {number} (%n unseen)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Get rid of its %n dot(s): dots left count against you.</source>
        <translation>
            <numerusform>Get rid of its %n dot: dots left count against you.</numerusform>
            <numerusform>Get rid of its %n dots: dots left count against you.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival} sheds only %n dot(s), where {tile} sheds {own}.</source>
        <translation>
            <numerusform>{rival} sheds only %n dot, where {tile} sheds {own}.</numerusform>
            <numerusform>{rival} sheds only %n dots, where {tile} sheds {own}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {tile} for next turn: it would leave the {number} open (%n unseen tile(s)).</source>
        <translation>
            <numerusform>Keep {tile} for next turn: it would leave the {number} open (%n unseen tile).</numerusform>
            <numerusform>Keep {tile} for next turn: it would leave the {number} open (%n unseen tiles).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After {rival}, your next play would leave at least %n unseen tile(s).</source>
        <translation>
            <numerusform>After {rival}, your next play would leave at least %n unseen tile.</numerusform>
            <numerusform>After {rival}, your next play would leave at least %n unseen tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves a count of {count}: %n unseen tile(s) can score on that, instead of {more}.</source>
        <translation>
            <numerusform>It leaves a count of {count}: %n unseen tile can score on that, instead of {more}.</numerusform>
            <numerusform>It leaves a count of {count}: %n unseen tiles can score on that, instead of {more}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival} lets %n unseen tile(s) score, such as {scorers}.</source>
        <translation>
            <numerusform>{rival} lets %n unseen tile score, such as {scorers}.</numerusform>
            <numerusform>{rival} lets %n unseen tiles score, such as {scorers}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival} leaves %n tile(s) for others to take.</source>
        <translation>
            <numerusform>{rival} leaves %n tile for others to take.</numerusform>
            <numerusform>{rival} leaves %n tiles for others to take.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Don’t draw now: {name} has only %n tile(s) left, and may soon go out.</source>
        <translation>
            <numerusform>Don’t draw now: {name} has only %n tile left, and may soon go out.</numerusform>
            <numerusform>Don’t draw now: {name} has only %n tiles left, and may soon go out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drawing adds to your hand while {name} has only %n tile(s) left.</source>
        <translation>
            <numerusform>Drawing adds to your hand while {name} has only %n tile left.</numerusform>
            <numerusform>Drawing adds to your hand while {name} has only %n tiles left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It closes the round while you hold only %n dot(s), and fewer dots win.</source>
        <translation>
            <numerusform>It closes the round while you hold only %n dot, and fewer dots win.</numerusform>
            <numerusform>It closes the round while you hold only %n dots, and fewer dots win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival} plays on, when you could close the round with only %n dot(s).</source>
        <translation>
            <numerusform>{rival} plays on, when you could close the round with only %n dot.</numerusform>
            <numerusform>{rival} plays on, when you could close the round with only %n dots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the round going: closing it would leave you with %n dot(s).</source>
        <translation>
            <numerusform>Keep the round going: closing it would leave you with %n dot.</numerusform>
            <numerusform>Keep the round going: closing it would leave you with %n dots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival} closes the round while you still hold %n dot(s).</source>
        <translation>
            <numerusform>{rival} closes the round while you still hold %n dot.</numerusform>
            <numerusform>{rival} closes the round while you still hold %n dots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival} begins a row of only %n tile(s).</source>
        <translation>
            <numerusform>{rival} begins a row of only %n tile.</numerusform>
            <numerusform>{rival} begins a row of only %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival} cuts your row to %n tile(s).</source>
        <translation>
            <numerusform>{rival} cuts your row to %n tile.</numerusform>
            <numerusform>{rival} cuts your row to %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It begins a row of %n tile(s) in your hand.</source>
        <translation>
            <numerusform>It begins a row of %n tile in your hand.</numerusform>
            <numerusform>It begins a row of %n tiles in your hand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That keeps your row of %n tile(s) for later, starting with {first}.</source>
        <translation>
            <numerusform>That keeps your row of %n tile for later, starting with {first}.</numerusform>
            <numerusform>That keeps your row of %n tiles for later, starting with {first}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {rival} you can shed only %n dot(s) this turn.</source>
        <translation>
            <numerusform>With {rival} you can shed only %n dot this turn.</numerusform>
            <numerusform>With {rival} you can shed only %n dots this turn.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LessonCatalogue</name>
    <message numerus="yes">
        <source>%n drill(s) to practise</source>
        <translation>
            <numerusform>%n drill to practise</numerusform>
            <numerusform>%n drills to practise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next drill returns in %n day(s).</source>
        <translation>
            <numerusform>The next drill returns in %n day.</numerusform>
            <numerusform>The next drill returns in %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have put %n mistake(s) right.</source>
        <translation>
            <numerusform>You have put %n mistake right.</numerusform>
            <numerusform>You have put %n mistakes right.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LineBoard</name>
    <message numerus="yes">
        <source>%n tile(s) played: {tiles}</source>
        <translation>
            <numerusform>%n tile played: {tiles}</numerusform>
            <numerusform>%n tiles played: {tiles}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unseen</source>
        <comment>tiles of a number</comment>
        <translation>
            <numerusform>%n unseen</numerusform>
            <numerusform>%n unseen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MonthGrid</name>
    <message numerus="yes">
        <source>Puzzle solved in %n attempt(s)</source>
        <translation>
            <numerusform>Puzzle solved in %n attempt</numerusform>
            <numerusform>Puzzle solved in %n attempts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>{name} drew %n tile(s), then passed on {numbers}.</source>
        <translation>
            <numerusform>{name} drew %n tile, then passed on {numbers}.</numerusform>
            <numerusform>{name} drew %n tiles, then passed on {numbers}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} chose to draw %n tile(s).</source>
        <translation>
            <numerusform>{name} chose to draw %n tile.</numerusform>
            <numerusform>{name} chose to draw %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was stuck on {numbers}, and drew %n tile(s).</source>
        <translation>
            <numerusform>{name} was stuck on {numbers}, and drew %n tile.</numerusform>
            <numerusform>{name} was stuck on {numbers}, and drew %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} chose to draw %n tile(s), then played {tile}.</source>
        <translation>
            <numerusform>{name} chose to draw %n tile, then played {tile}.</numerusform>
            <numerusform>{name} chose to draw %n tiles, then played {tile}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was stuck on {numbers}, drew %n tile(s) and played {tile}.</source>
        <translation>
            <numerusform>{name} was stuck on {numbers}, drew %n tile and played {tile}.</numerusform>
            <numerusform>{name} was stuck on {numbers}, drew %n tiles and played {tile}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{bonus}: %n point(s).</source>
        <translation>
            <numerusform>{bonus}: %n point.</numerusform>
            <numerusform>{bonus}: %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You score %n point(s).</source>
        <translation>
            <numerusform>You score %n point.</numerusform>
            <numerusform>You score %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That scores %n point(s).</source>
        <translation>
            <numerusform>That scores %n point.</numerusform>
            <numerusform>That scores %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlanWords</name>
    <message numerus="yes">
        <source>The planned train has %n tile(s).</source>
        <translation>
            <numerusform>The planned train has %n tile.</numerusform>
            <numerusform>The planned train has %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lay only %n tile(s) now.</source>
        <translation>
            <numerusform>Lay only %n tile now.</numerusform>
            <numerusform>Lay only %n tiles now.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleController</name>
    <message numerus="yes">
        <source>Solved in %n attempt(s).</source>
        <translation>
            <numerusform>Solved in %n attempt.</numerusform>
            <numerusform>Solved in %n attempts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s). A new puzzle comes at midnight.</source>
        <translation>
            <numerusform>Your streak is %n day. A new puzzle comes at midnight.</numerusform>
            <numerusform>Your streak is %n days. A new puzzle comes at midnight.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message numerus="yes">
        <source>If it goes this way, {name} draws %n tile(s).</source>
        <translation>
            <numerusform>If it goes this way, {name} draws %n tile.</numerusform>
            <numerusform>If it goes this way, {name} draws %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If it goes this way, {name} is stuck on {numbers}, and draws %n tile(s).</source>
        <translation>
            <numerusform>If it goes this way, {name} is stuck on {numbers}, and draws %n tile.</numerusform>
            <numerusform>If it goes this way, {name} is stuck on {numbers}, and draws %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The opening is worth keeping, with %n tile(s) of the {number} in hand.</source>
        <translation>
            <numerusform>The opening is worth keeping, with %n tile of the {number} in hand.</numerusform>
            <numerusform>The opening is worth keeping, with %n tiles of the {number} in hand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No double here has more than %n tile(s) of its number. Your partner may lead better.</source>
        <translation>
            <numerusform>No double here has more than %n tile of its number. Your partner may lead better.</numerusform>
            <numerusform>No double here has more than %n tiles of its number. Your partner may lead better.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played out to the end, it gains %n point(s).</source>
        <translation>
            <numerusform>Played out to the end, it gains %n point.</numerusform>
            <numerusform>Played out to the end, it gains %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played out to the end, it loses only %n point(s).</source>
        <translation>
            <numerusform>Played out to the end, it loses only %n point.</numerusform>
            <numerusform>Played out to the end, it loses only %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing {rival} gains only %n point(s).</source>
        <translation>
            <numerusform>Playing {rival} gains only %n point.</numerusform>
            <numerusform>Playing {rival} gains only %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing {rival} loses %n point(s).</source>
        <translation>
            <numerusform>Playing {rival} loses %n point.</numerusform>
            <numerusform>Playing {rival} loses %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave the {number} (%n unseen tile(s)) on {name}’s train: its marker may stay.</source>
        <translation>
            <numerusform>Leave the {number} (%n unseen tile) on {name}’s train: its marker may stay.</numerusform>
            <numerusform>Leave the {number} (%n unseen tiles) on {name}’s train: its marker may stay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival} leaves a number there with %n unseen tile(s).</source>
        <translation>
            <numerusform>{rival} leaves a number there with %n unseen tile.</numerusform>
            <numerusform>{rival} leaves a number there with %n unseen tiles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundSummary</name>
    <message numerus="yes">
        <source>%n dot(s) left</source>
        <translation>
            <numerusform>%n dot left</numerusform>
            <numerusform>%n dots left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your %n</source>
        <comment>a count</comment>
        <translation>
            <numerusform>your %n</numerusform>
            <numerusform>your %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the %n dot(s) in all the hands</source>
        <comment>what the winner scores</comment>
        <translation>
            <numerusform>the %n dot in all the hands</numerusform>
            <numerusform>the %n dots in all the hands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your pair’s %n dot(s)</source>
        <comment>what the winner scores</comment>
        <translation>
            <numerusform>your pair’s %n dot</numerusform>
            <numerusform>your pair’s %n dots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the others’ %n dot(s)</source>
        <comment>what the winner scores</comment>
        <translation>
            <numerusform>the others’ %n dot</numerusform>
            <numerusform>the others’ %n dots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your %n dot(s)</source>
        <comment>what the winner scores</comment>
        <translation>
            <numerusform>your %n dot</numerusform>
            <numerusform>your %n dots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}’s %n dot(s)</source>
        <comment>what the winner scores</comment>
        <translation>
            <numerusform>{name}’s %n dot</numerusform>
            <numerusform>{name}’s %n dots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreDisplay</name>
    <message numerus="yes">
        <source>%n free draw(s)</source>
        <translation>
            <numerusform>%n free draw</numerusform>
            <numerusform>%n free draws</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free draw(s) left</source>
        <translation>
            <numerusform>%n free draw left</numerusform>
            <numerusform>%n free draws left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatDisplay</name>
    <message numerus="yes">
        <source>%n free draw(s)</source>
        <translation>
            <numerusform>%n free draw</numerusform>
            <numerusform>%n free draws</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message numerus="yes">
        <source>%n free draw(s) left.</source>
        <translation>
            <numerusform>%n free draw left.</numerusform>
            <numerusform>%n free draws left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold %n tile(s): {tiles}.</source>
        <translation>
            <numerusform>You hold %n tile: {tiles}.</numerusform>
            <numerusform>You hold %n tiles: {tiles}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} holds %n tile(s): {tiles}.</source>
        <translation>
            <numerusform>{name} holds %n tile: {tiles}.</numerusform>
            <numerusform>{name} holds %n tiles: {tiles}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold %n tile(s).</source>
        <translation>
            <numerusform>You hold %n tile.</numerusform>
            <numerusform>You hold %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} holds %n tile(s).</source>
        <translation>
            <numerusform>{name} holds %n tile.</numerusform>
            <numerusform>{name} holds %n tiles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatisticsTab</name>
    <message numerus="yes">
        <source>Their share of the cost, over %n recent review(s).</source>
        <translation>
            <numerusform>Their share of the cost, over %n recent review.</numerusform>
            <numerusform>Their share of the cost, over %n recent reviews.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SummaryWords</name>
    <message numerus="yes">
        <source>So far, after %n round(s):</source>
        <translation>
            <numerusform>So far, after %n round:</numerusform>
            <numerusform>So far, after %n rounds:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message numerus="yes">
        <source>You hold %n tile(s): {tiles}.</source>
        <translation>
            <numerusform>You hold %n tile: {tiles}.</numerusform>
            <numerusform>You hold %n tiles: {tiles}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n free draw(s) left.</source>
        <translation>
            <numerusform>You have %n free draw left.</numerusform>
            <numerusform>You have %n free draws left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) not in play</source>
        <translation>
            <numerusform>%n tile not in play</numerusform>
            <numerusform>%n tiles not in play</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boneyard, %n tile(s)</source>
        <translation>
            <numerusform>Boneyard, %n tile</numerusform>
            <numerusform>Boneyard, %n tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrainBoard</name>
    <message numerus="yes">
        <source>{train}: %n tile(s). Esc folds it.</source>
        <translation>
            <numerusform>{train}: %n tile. Esc folds it.</numerusform>
            <numerusform>{train}: %n tiles. Esc folds it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrainNarrator</name>
    <message numerus="yes">
        <source>Get rid of your tiles. The lowest total after %n round(s) wins.</source>
        <translation>
            <numerusform>Get rid of your tiles. The lowest total after %n round wins.</numerusform>
            <numerusform>Get rid of your tiles. The lowest total after %n rounds wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You laid %n tile(s), and stopped.</source>
        <translation>
            <numerusform>You laid %n tile, and stopped.</numerusform>
            <numerusform>You laid %n tiles, and stopped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} laid %n tile(s), and stopped.</source>
        <translation>
            <numerusform>{name} laid %n tile, and stopped.</numerusform>
            <numerusform>{name} laid %n tiles, and stopped.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrainSnapshotBuilder</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unseen</source>
        <comment>tiles of a number</comment>
        <translation>
            <numerusform>%n unseen</numerusform>
            <numerusform>%n unseen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrainSummary</name>
    <message numerus="yes">
        <source>%n round(s) to go.</source>
        <translation>
            <numerusform>%n round to go.</numerusform>
            <numerusform>%n rounds to go.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UnseenCounts</name>
    <message numerus="yes">
        <source>%n left</source>
        <comment>unseen tiles of a number, in few letters</comment>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unseen</source>
        <comment>tiles of a number</comment>
        <translation>
            <numerusform>%n unseen</numerusform>
            <numerusform>%n unseen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message numerus="yes">
        <source>Better tiles than %n match(es) in 10.</source>
        <translation>
            <numerusform>Better tiles than %n match in 10.</numerusform>
            <numerusform>Better tiles than %n matches in 10.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worse tiles than %n match(es) in 10.</source>
        <translation>
            <numerusform>Worse tiles than %n match in 10.</numerusform>
            <numerusform>Worse tiles than %n matches in 10.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>{rules}, %n round(s)</source>
        <translation>
            <numerusform>{rules}, %n round</numerusform>
            <numerusform>{rules}, %n rounds</numerusform>
        </translation>
    </message>
</context>
</TS>