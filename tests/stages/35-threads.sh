# Under TSan: the first call from 16 threads, and threads that share arrays
[[ $(uname) == Linux ]] || skip "this needs Linux"
build_native first-call-{static,shared,dlopen} kernel-threads

for way in static shared dlopen; do
    for when in main constructor; do
        for _ in {1..10}; do
            FIRST_CALL=$when "build/native/tests/dispatch/first-call-$way"
        done
        echo "$way, from $when: no race in 10 runs"
    done
done
build/native/tests/kernels/kernel-threads
