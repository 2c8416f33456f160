// Each job's question in SQL. It has one row for each line of the job's output.

const table = (file, delimiter, columns, more = '') =>
  `read_csv('input/${file}', delim = '${delimiter}', header = false, quote = '', auto_detect = false, ` +
  `columns = {${columns}}${more})`;
const LINES = table('data.txt', '|', 'line: text');
const READINGS = table('data.txt', '\t', 'station: text, day: date, degrees: int');

export const QUESTIONS = {
  Words: `select word, count(*) from (select unnest(string_split(line, ' ')) word from ${LINES}) group by 1 order by 1`,
  Readings: `select station, year(day), max(degrees, 3), count(*) from ${READINGS} group by 1, 2 order by 1, 2`,
  Averages: `select country, avg(claims)
    from ${table('data.txt', ',', 'id: int, year: int, country: text, word: text, class: int, claims: double')}
    where claims is not null group by 1 order by 1`,
  Sorted: `select * from ${table('data.txt', '\t', 'key: text, value: text')} order by 1`,
  Logs: String.raw`select regexp_replace(e.section, '[^a-z]', '', 'g'), e.status, sum(try_cast(e.bytes as bigint))
    from (select regexp_extract(line, '^(\S+) \S+ \S+ \[([^\]]+)\] "(GET|POST) /(\w+)/(\S*) [^"]*" (\d{3}) (\d+|-)',
      ['address', 'time', 'method', 'section', 'page', 'status', 'bytes']) e from ${LINES})
    where not regexp_full_match(e.page, '.*\.(png|css)') group by 1, 2 order by 1, 2`,
  Baskets: `select customer, min((-times, product), 3) from (select customer, product, count(*) times
      from (select numbers[1] customer, unnest(list_distinct(numbers[2:])) product
        from (select string_split(line, ' ')::int[] numbers from ${LINES})) group by 1, 2)
    group by 1 order by 1`,
  Sales: `select shop, strftime(stamp, '%Y-%m %w'), format('{:,.2f} in {} sales', sum(amount), count(*))
    from ${table('data.txt', ',', 'stamp: timestamp, shop: text, item: text, amount: double')}
    group by 1, 2 order by 1, 2`,
  Stripes: `select tag, other, count(*) from (select tag, unnest(tags) other from (select unnest(tags) tag, tags
        from (select string_split(list, ' ') tags from ${table('data.txt', '\t', 'title: text, list: text')})))
    where tag <> other group by 1, 2 order by 1, 2`,
  Join: `select * from ${table('customers.csv', ',', 'id: text, name: text, country: text')} customers
    join ${table('orders.csv', ',', 'id: text, day: text, item: text, price: text')} orders using (id) order by all`,
  ManyFiles: `select term, string_agg(parse_filename(filename), ',' order by filename)
    from (select distinct unnest(string_split(lower(line), ' ')) term, filename
      from ${table('*.txt', '|', 'line: text', ', filename = true')})
    group by 1 order by 1`,
  ManyReducers: `select station, min(degrees), max(degrees) from ${READINGS} group by 1 order by 1`,
  TextKeys: `select station, max(degrees), arg_max(day, degrees) from ${READINGS} group by 1 order by 1`,
  Cleanse: `select replace(stamp, '-', '/'), upper(shop), item, 1
    from ${table('data.txt', ',', 'stamp: text, shop: text, item: text, amount: double')} where amount >= 5`,
  Tally: `select word, count(*)
    from (select unnest(string_split(regexp_replace(lower(line), '[^a-z ]', '', 'g'), ' ')) word from ${LINES})
    where length(word) > 2 and word not in ('the', 'and') group by 1 order by 1`,
  OneKey: `select sum(number) from ${table('data.txt', ',', 'number: bigint')}`,
};
