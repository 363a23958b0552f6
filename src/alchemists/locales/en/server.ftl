serve-running = Alchemists is running at { $url } (Ctrl+C stops it).
serve-shared = Other devices open { $url } or scan this:
serve-firewall = If a phone cannot connect, check that it is on the same Wi-Fi, and that this computer’s firewall lets Python accept connections on port { $port }.
serve-loopback = Only this computer can open it. To let phones on your Wi-Fi join, add --lan.
serve-no-network = This computer is on no network, so no other device can join yet.

## Starting

error-port_busy = Port { $port } is in use, perhaps by another Alchemists. Stop that one, or choose another port with --port.
error-cannot_listen = Cannot listen on { $host }, port { $port }: { $reason }.
error-bad_public_url = “{ $url }” is not a site’s address. Write one like https://games.example.org.
error-local_public_url = No other device can open { $host }. Use --lan, or the address that your friends would type.
error-bad_proxy = “{ $address }” is not an IP address or a network, like 127.0.0.1 or 10.0.0.0/8.
error-bad_limit = “{ $limit }” is not a limit. Write NAME=N with a number above 0. The names are { $known }.
error-bad_database_url = A database is written as sqlite:///FILE or postgresql://USER@HOST/NAME.
error-cannot_use_database = Cannot keep games in { $place }: { $reason }. Choose another place with --database.
error-postgres_extra_needed = PostgreSQL needs the postgres extra: pip install "alchemists[postgres]".
error-newer_database = This database was written by a newer Alchemists, and is left untouched. Upgrade to open it.

## Any request

error-no_such_page = There is nothing at this address.
error-client_not_built = The browser client has not been built. Run scripts/play, or install the package.
error-wrong_method = This address does not take that method.
error-unreadable_body = The request’s body cannot be read. Send a JSON object in UTF-8, as application/json.
error-missing_field = The request lacks “{ $field }”.
error-unknown_field = This request takes no “{ $field }”.
error-bad_field = The value of “{ $field }” is not valid: { $reason }.
error-unstorable_value = The request holds a value that cannot be stored.
error-json_too_deep = JSON may be nested at most { $most } levels deep.
error-body_too_large = That is more data than the server takes at once.
error-body_too_slow = The request took too long to arrive. Try again.
error-too_many_requests = Too many requests have come from your address. Wait a moment and try again.
error-server_busy = The server is busy. Try again in a moment.
error-server_fault = Something went wrong on the server. Its log says where.
error-storage_unavailable = The server cannot use its storage just now: the disk may be full, or the database away. It is safe to try again.
error-unknown_token = This link does not open a seat here. It may have been replaced by a new one.

## Backups

serve-backed-up =
    { $count ->
        [one] Saved 1 table to { $file }.
       *[other] Saved { $count } tables to { $file }.
    }
serve-restored =
    { $count ->
        [one] Restored 1 table.
       *[other] Restored { $count } tables.
    }
error-no_database = There is no Alchemists database at { $place }. Name yours with --database.
error-no_backup_folder = There is no folder { $folder } to put the backup in.
error-backup_would_overwrite = { $file } exists and is not an earlier backup, so it is left alone. Choose another name.
error-backup_failed = The backup to { $file } failed: { $reason }.
error-backup_unreadable = Cannot read the backup { $file }: { $reason }.
error-not_a_backup = { $file } is not a sound backup made by “alchemists backup”.
error-database_not_empty = { $place } already holds data, and is left untouched. Restore into a new database with --database.
