# The first call from 16 threads under TSan: static, shared and dlopen
[[ $(uname) == Linux ]] || skip "this needs Linux"
build_native first-call-{static,shared,dlopen}

for way in static shared dlopen; do
    for when in main constructor; do
        for _ in {1..10}; do
            FIRST_CALL=$when unrandomised "build/native/tests/dispatch/first-call-$way"
        done
        echo "$way, from $when: no race in 10 runs"
    done
done
